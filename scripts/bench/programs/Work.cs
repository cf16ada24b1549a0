// As work.c.
using System;
using System.Diagnostics;

public class Solution {
    const int Nodes = 65536;

    static int Search(int start) {
        var distance = new int[Nodes];
        var queue = new int[Nodes];
        int size = 1;
        queue[0] = start;
        distance[start] = 1;
        for (int head = 0; head < size; head++) {
            for (int step = 1; step <= 3; step++) {
                int next = (queue[head] * step * 7 + step) % Nodes;
                if (distance[next] == 0) {
                    distance[next] = distance[queue[head]] + 1;
                    queue[size++] = next;
                }
            }
        }
        return distance[queue[size - 1]];
    }

    public int solution(int n) {
        int total = 0;
        for (int start = 0; start < n; start++) {
            total += Search(start);
        }
        return total;
    }

    static void Main(string[] arguments) {
        Stopwatch watch = Stopwatch.StartNew();
        int answer = new Solution().solution(int.Parse(arguments[0]));
        Console.WriteLine($"{answer} {watch.ElapsedMilliseconds}");
    }
}
