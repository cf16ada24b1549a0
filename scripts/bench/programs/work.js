// As work.c.
const NODES = 65536;

/** @param {number} start */
function search(start) {
  const distance = new Array(NODES).fill(0);
  const queue = [start];
  distance[start] = 1;
  for (let head = 0; head < queue.length; head++) {
    for (let step = 1; step <= 3; step++) {
      const next = (queue[head] * step * 7 + step) % NODES;
      if (distance[next] === 0) {
        distance[next] = distance[queue[head]] + 1;
        queue.push(next);
      }
    }
  }
  return distance[queue[queue.length - 1]];
}

/** @param {number} n */
function solution(n) {
  let total = 0;
  for (let start = 0; start < n; start++) total += search(start);
  return total;
}

if (process.env.BENCH_ALONE) {
  const start = Date.now();
  console.log(`${solution(Number(process.argv[2]))} ${Date.now() - start}`);
}
