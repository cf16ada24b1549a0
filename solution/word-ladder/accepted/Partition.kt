// Splits the remaining words into the next level and the rest, and recurses on the two.
class Solution {
    fun solution(begin: String, target: String, words: Array<String>): Int =
        search(listOf(begin), words.toList(), target, 0)

    private tailrec fun search(
        level: List<String>,
        rest: List<String>,
        target: String,
        steps: Int,
    ): Int {
        if (level.isEmpty()) return 0
        if (target in level) return steps
        val (near, far) = rest.partition { word -> level.any { adjacent(it, word) } }
        return search(near, far, target, steps + 1)
    }

    private fun adjacent(a: String, b: String): Boolean = a.indices.count { a[it] != b[it] } == 1
}
