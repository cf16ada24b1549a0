/** As work.c. */
class Solution {
    static final int NODES = 65536;

    int search(int start) {
        int[] distance = new int[NODES];
        int[] queue = new int[NODES];
        int size = 1;
        queue[0] = start;
        distance[start] = 1;
        for (int head = 0; head < size; head++) {
            for (int step = 1; step <= 3; step++) {
                int next = (queue[head] * step * 7 + step) % NODES;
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
            total += search(start);
        }
        return total;
    }

    public static void main(String[] arguments) {
        long start = System.nanoTime();
        System.out.print(new Solution().solution(Integer.parseInt(arguments[0])));
        long took = System.nanoTime() - start;
        System.out.print(' ');
        System.out.println(took / 1000000);
    }
}
