// Each level of the search is taken out of the set of unused words, so nothing needs marking.

func adjacent(_ a: String, _ b: String) -> Bool {
    zip(a.utf8, b.utf8).filter { $0 != $1 }.count == 1
}

func solution(_ begin: String, _ target: String, _ words: [String]) -> Int {
    var unused = Set(words)
    var level: Set = [begin]
    var steps = 0
    while !level.isEmpty {
        if level.contains(target) {
            return steps
        }
        level = unused.filter { word in level.contains { adjacent($0, word) } }
        unused.subtract(level)
        steps += 1
    }
    return 0
}
