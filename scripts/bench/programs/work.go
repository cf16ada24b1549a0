// As work.c.
package main

import (
	"fmt"
	"os"
	"strconv"
	"time"
)

const nodes = 65536

func search(start int) int {
	distance := make([]int32, nodes)
	queue := append(make([]int32, 0, nodes), int32(start))
	distance[start] = 1
	for head := 0; head < len(queue); head++ {
		for step := int32(1); step <= 3; step++ {
			next := (queue[head]*step*7 + step) % nodes
			if distance[next] == 0 {
				distance[next] = distance[queue[head]] + 1
				queue = append(queue, next)
			}
		}
	}
	return int(distance[queue[len(queue)-1]])
}

func solution(n int) int {
	total := 0
	for start := 0; start < n; start++ {
		total += search(start)
	}
	return total
}

func main() {
	n, _ := strconv.Atoi(os.Args[1])
	start := time.Now()
	fmt.Println(solution(n), time.Since(start).Seconds()*1000)
}
