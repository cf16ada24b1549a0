// As work.c.
const val NODES = 65536

class Solution {
    private fun search(start: Int): Int {
        val distance = IntArray(NODES)
        val queue = IntArray(NODES)
        var size = 1
        var head = 0
        queue[0] = start
        distance[start] = 1
        while (head < size) {
            for (step in 1..3) {
                val next = (queue[head] * step * 7 + step) % NODES
                if (distance[next] == 0) {
                    distance[next] = distance[queue[head]] + 1
                    queue[size++] = next
                }
            }
            head++
        }
        return distance[queue[size - 1]]
    }

    fun solution(n: Int): Int = (0 until n).sumOf { search(it) }
}

fun main(arguments: Array<String>) {
    val start = System.nanoTime()
    val answer = Solution().solution(arguments[0].toInt())
    val took = (System.nanoTime() - start) / 1e6
    println("$answer $took")
}
