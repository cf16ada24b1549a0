// As work.c.
#include <bits/stdc++.h>
using namespace std;

const int NODES = 65536;

int search(int start) {
    vector<int> distance(NODES), order{start};
    distance[start] = 1;
    for (size_t head = 0; head < order.size(); head++) {
        for (int step = 1; step <= 3; step++) {
            int next = (order[head] * step * 7 + step) % NODES;
            if (distance[next] == 0) {
                distance[next] = distance[order[head]] + 1;
                order.push_back(next);
            }
        }
    }
    return distance[order.back()];
}

int solution(int n) {
    int total = 0;
    for (int start = 0; start < n; start++)
        total += search(start);
    return total;
}

int main(int argc, char **argv) {
    auto start = chrono::steady_clock::now();
    int answer = solution(atoi(argv[argc - 1]));
    printf("%d %f\n", answer,
           chrono::duration<double, milli>(chrono::steady_clock::now() - start).count());
}
