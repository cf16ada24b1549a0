// As work.c.
import Foundation

func search(_ start: Int) -> Int {
    let nodes = 65536
    var distance = [Int](repeating: 0, count: nodes)
    var queue = [start]
    var head = 0
    distance[start] = 1
    while head < queue.count {
        for step in 1...3 {
            let next = (queue[head] * step * 7 + step) % nodes
            if distance[next] == 0 {
                distance[next] = distance[queue[head]] + 1
                queue.append(next)
            }
        }
        head += 1
    }
    return distance[queue[head - 1]]
}

func solution(_ n: Int) -> Int {
    (0..<n).reduce(0) { $0 + search($1) }
}

if getenv("BENCH_ALONE") != nil {
    let start = Date()
    print(solution(Int(CommandLine.arguments[1]) ?? 0), Date().timeIntervalSince(start) * 1000)
}
