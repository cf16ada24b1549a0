import java.awt.Point;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Stack;
import java.util.StringTokenizer;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Does what solutions often do. The classes that compiling and running it load are archived. */
class Sample {
    public int[] solution(int[] numbers) {
        List<Integer> all = Arrays.stream(numbers).boxed().collect(Collectors.toList());
        all.addAll(collections(all));
        all.add(text("b 1 a").length());
        all.sort(Comparator.comparingInt(Math::abs));
        return all.stream().filter(n -> n > 0).distinct().sorted(Collections.reverseOrder())
                .mapToInt(Integer::intValue).toArray();
    }

    private static List<Integer> collections(List<Integer> numbers) {
        Queue<int[]> heap = new PriorityQueue<>((a, b) -> a[0] - b[0]);
        Queue<Point> queue = new LinkedList<>();
        Map<Integer, List<Long>> groups = new HashMap<>();
        for (int number : new ArrayDeque<>(new TreeSet<>(numbers))) {
            heap.add(new int[] {number});
            queue.add(new Point(number, number));
            groups.computeIfAbsent(number, key -> new ArrayList<>()).add((long) number);
        }
        Stack<Integer> stack = new Stack<>();
        while (!heap.isEmpty()) {
            stack.push(heap.poll()[0] + queue.poll().x);
        }
        for (Map.Entry<Integer, List<Long>> group : groups.entrySet()) {
            stack.push(IntStream.range(0, group.getKey()).map(n -> n * 2).max().orElse(0));
        }
        return stack;
    }

    private static String text(String line) {
        String[] words = line.replaceAll("[^a-z ]+", "").split("\\s+");
        Arrays.sort(words);
        StringBuilder out = new StringBuilder(new StringTokenizer(line).nextToken());
        switch (words[0]) {
            case "a":
                out.append(String.format("%02d %s", line.chars().sum(), BigInteger.TEN.pow(20)));
                break;
            default:
                throw new IllegalArgumentException(line);
        }
        System.out.println(out.reverse() + " " + Math.sqrt(words.length) + line.charAt(0));
        return Arrays.stream(words).map(String::toUpperCase).collect(Collectors.joining()) + 1;
    }
}
