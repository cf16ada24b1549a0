// Floyd-Warshall: with at most 50 words, the distance between every pair is cheap to know.
using System;
using System.Linq;

public class Solution {
    const int Unreachable = 1000;

    static int Differences(string a, string b) => a.Where((letter, i) => letter != b[i]).Count();

    public int solution(string begin, string target, string[] words) {
        string[] nodes = new[] { begin }.Concat(words).ToArray();
        int count = nodes.Length;
        var distance = new int[count, count];
        for (int from = 0; from < count; from++) {
            for (int to = 0; to < count; to++) {
                int differences = Differences(nodes[from], nodes[to]);
                distance[from, to] = differences <= 1 ? differences : Unreachable;
            }
        }
        for (int via = 0; via < count; via++) {
            for (int from = 0; from < count; from++) {
                for (int to = 0; to < count; to++) {
                    int detour = distance[from, via] + distance[via, to];
                    distance[from, to] = Math.Min(distance[from, to], detour);
                }
            }
        }
        int goal = Array.IndexOf(nodes, target);
        return goal < 0 || distance[0, goal] == Unreachable ? 0 : distance[0, goal];
    }
}
