// Bellman-Ford: shortens the known distances along every edge until none changes.

func adjacent(a, b string) bool {
	differences := 0
	for i := range a {
		if a[i] != b[i] {
			differences++
		}
	}
	return differences == 1
}

func solution(begin string, target string, words []string) int {
	distances := map[string]int{begin: 0}
	for changed := true; changed; {
		changed = false
		for from, distance := range distances {
			for _, to := range words {
				known, reached := distances[to]
				if adjacent(from, to) && (!reached || distance+1 < known) {
					distances[to] = distance + 1
					changed = true
				}
			}
		}
	}
	return distances[target]
}
