import java.util.LinkedList
import java.util.PriorityQueue

/** Does what solutions often do. The classes that compiling and running it load are archived. */
class Sample {
    private data class Step(val place: Int, val cost: Long)

    private val seen = Array(8) { BooleanArray(8) }

    fun solution(numbers: IntArray): IntArray {
        val all = numbers.toMutableList() + collections(numbers) + text("b 1 a").length
        return all.filter { it > 0 }.distinct().sortedBy { -it }.toIntArray()
    }

    private fun collections(numbers: IntArray): List<Int> {
        val heap = PriorityQueue<Step>(compareBy({ it.cost }, { it.place }))
        val queue = ArrayDeque<Pair<Int, Int>>()
        val found = LinkedList<Int>()
        for ((index, number) in numbers.withIndex()) {
            heap.add(Step(index, number.toLong()))
            queue.addLast(index to number)
        }
        fun visit(row: Int) {
            for (column in 7 downTo 0 step 2) seen[row][column] = true
        }
        while (queue.isNotEmpty()) {
            val (row, number) = queue.removeFirst()
            visit(row)
            found += maxOf(number, heap.poll()?.place ?: 0)
        }
        val counts = mutableMapOf(1 to 2) + numbers.groupBy { it % 2 }.mapValues { it.value.sum() }
        return found + (1..3).asSequence().map { it * it }.toSet() + setOf(1, 2) + counts.values
    }

    private fun text(line: String): String {
        val words = line.replace(Regex("[^a-z ]+"), "").split(" ").sorted().toTypedArray()
        val kind = when (line[0]) {
            in 'a'..'z' -> "%02d".format(line.count { it.isDigit() })
            else -> line.reversed()
        }
        println("$kind ${words.size}")
        return buildString { words.forEach { append(it.uppercase()) } } + words.joinToString("")
    }
}
