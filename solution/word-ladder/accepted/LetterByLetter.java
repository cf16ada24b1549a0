import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;

/** Breadth-first search that tries every letter in every position and looks the result up. */
class Solution {
    public int solution(String begin, String target, String[] words) {
        Set<String> unused = new HashSet<>(Arrays.asList(words));
        Queue<String> queue = new ArrayDeque<>();
        queue.add(begin);
        for (int steps = 0; !queue.isEmpty(); steps++) {
            for (int left = queue.size(); left > 0; left--) {
                String word = queue.remove();
                if (word.equals(target)) {
                    return steps;
                }
                moveNeighbours(word, unused, queue);
            }
        }
        return 0;
    }

    private static void moveNeighbours(String word, Set<String> unused, Queue<String> queue) {
        for (int position = 0; position < word.length(); position++) {
            char[] letters = word.toCharArray();
            for (char letter = 'a'; letter <= 'z'; letter++) {
                letters[position] = letter;
                String candidate = new String(letters);
                if (unused.remove(candidate)) {
                    queue.add(candidate);
                }
            }
        }
    }
}
