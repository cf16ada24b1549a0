"""Checks the practice page's pictures in Chromium. Usage: check_pictures.py JUDGE"""

import itertools
import json
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

TOOLS = Path(__file__).resolve().parent
CASES = TOOLS.parents[3] / "cases"
HOSTILE = "<img src=x><b>\"'&"
GROWTH = {
    "n": "len(scoville)", "bound": 1000000, "shape": "random", "class": "quadratic",
    "points": [{"n": 100, "ms": 0.1}, {"n": 1000, "ms": 10}, {"n": 10000, "ms": 1000}],
    "estimate": {"n": 1000000, "ms": 1e7}, "limit_at": 32000,
    "stopped": {"n": 1000000, "ms": 10000},
}


def start_browser():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    # Chromium's own sandbox does not start as root or in a container.
    for flag in ["--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage",
                 "--disable-background-networking", "--no-proxy-server",
                 "--host-resolver-rules=MAP * ~NOTFOUND", "--allow-file-access-from-files"]:
        options.add_argument(flag)
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


def bundled_problems():
    """`show` of each bundled problem that has a view, by name."""
    folders = [path.parent for path in sorted(CASES.glob("*/problem.json"))
               if "view" in json.loads(path.read_bytes())]
    return {folder.name: json.loads(subprocess.check_output(
        [sys.argv[1], "show", folder, "--format", "json"])) for folder in folders}


def views_of(problem):
    return problem["view"] if isinstance(problem["view"], list) else [problem["view"]]


def shapes(picture, *kinds):
    return [shape for shape in picture["shapes"] if set(kinds) <= set(shape["kinds"])]


def texts(picture, *kinds):
    return [shape["text"] for shape in shapes(picture, *kinds)]


def middle(shape):
    return (shape["left"] + shape["right"]) / 2, (shape["top"] + shape["bottom"]) / 2


def overlap(a, b):
    return (a["left"] < b["right"] and b["left"] < a["right"]
            and a["top"] < b["bottom"] and b["top"] < a["bottom"])


def layers(picture):
    """The nodes' names, row by row from the top."""
    nodes = sorted((round(middle(node)[1]), node["text"]) for node in shapes(picture, "node"))
    return [[name for _, name in row] for _, row in itertools.groupby(nodes, lambda n: n[0])]


def expected_counts(view, values):
    """How many shapes of each kind a legal input has, worked out apart from the page's code."""
    rows = values[view["of"]]
    if view["type"] == "grid":
        if "width" in view:
            return {"cell": values[view["width"]] * values[view["height"]], "solid": len(rows)}
        if "bits" in view:
            return {"cell": len(rows) ** 2, "solid": sum(bin(row).count("1") for row in rows)}
        return {"cell": sum(map(len, sum(rows, []) if "several" in view else rows))}
    if view["type"] == "edges":
        table = [row.split() if isinstance(row, str) else row for row in rows]
        ends = tuple if "directed" in view else frozenset
        edges = {(ends(row[:2]), tuple(row[2:])) for row in table}
        nodes = values[view["nodes"]] if "nodes" in view else set(sum(table, []))
        return {"node": nodes if isinstance(nodes, int) else len(nodes), "edge": len(edges),
                "arrow": len(edges) if "directed" in view else 0}
    if view["type"] == "matrix":
        return {"node": len(rows), "edge": (sum(map(sum, rows)) - len(rows)) // 2, "arrow": 0}
    if view["type"] == "neighbours":
        words = {*rows, values[view["from"]]}
        pairs = itertools.combinations(words, 2)
        return {"node": len(words | {values[view["to"]]}),
                "edge": sum(sum(x != y for x, y in zip(a, b)) == 1 for a, b in pairs)}
    return {"intervals": {"bar": len(rows)}, "rectangles": {"area": len(rows), "marker": 2},
            "walk": {"trail": 1, "marker": 2}}[view["type"]]


class Pictures(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.problems = bundled_problems()
        cls.browser = start_browser()
        cls.addClassCleanup(cls.browser.quit)
        cls.browser.get((TOOLS / "page.html").as_uri())

    def inspect_all(self, requests):
        """Draws each, and checks what holds for every picture."""
        replies = self.browser.execute_script(
            "return arguments[0].map(inspect)", [json.dumps(request) for request in requests])
        pictures = [json.loads(reply) for reply in replies]
        sound = {"errors": [], "repeatable": True, "fits": True, "clipped": [],
                 "malformed": False, "foreign": 0}
        for request, picture in zip(requests, pictures):
            about = json.dumps(request)[:400]
            self.assertEqual({key: picture[key] for key in sound}, sound, about)
            for a, b in itertools.combinations(shapes(picture, "node"), 2):
                self.assertFalse(overlap(a, b), about)
        return pictures

    def draw(self, view, locale="en", **values):
        """`view` may be the name of a bundled problem."""
        view = self.problems[view]["view"] if isinstance(view, str) else view
        return self.inspect_all([{"view": view, "input": values, "locale": locale}])[0]

    def plot(self, locale="en", **changes):
        return self.inspect_all([{"growth": {**GROWTH, **changes}, "locale": locale}])[0]

    def test_every_bundled_view_draws_its_examples(self):
        requests = [{"view": view, "input": example["input"], "locale": locale}
                    for problem in self.problems.values() for view in views_of(problem)
                    for example, locale in zip(problem["examples"], itertools.cycle(["ko", "en"]))]
        self.assertGreater(len(requests), 50)
        for request, picture in zip(requests, self.inspect_all(requests)):
            with self.subTest(request):
                expected = expected_counts(request["view"], request["input"])
                self.assertEqual({kind: len(shapes(picture, kind)) for kind in expected}, expected)
                self.assertFalse(picture["scrolls"])
                [label] = picture["labels"]
                self.assertTrue(label.startswith(request["view"]["of"]))
                self.assertEqual(label.isascii(), request["locale"] == "en")

    def test_words_lie_at_their_distance_from_the_start(self):
        words = ["hot", "dot", "dog", "lot", "log", "cog", "zzz"]
        picture = self.draw("word-ladder", begin="hit", target="cog", words=words)
        self.assertEqual(layers(picture),
                         [["hit"], ["hot"], ["dot", "lot"], ["dog", "log"], ["cog"], ["zzz"]])
        self.assertEqual(texts(picture, "distance"), list("01234"))
        self.assertEqual(texts(picture, "start") + texts(picture, "goal"), ["hit", "cog"])
        self.assertEqual(texts(picture, "absent"), [])

    def test_no_step_leads_to_a_target_that_is_not_listed(self):
        picture = self.draw("word-ladder", begin="hit", target="hot", words=["hat"])
        self.assertEqual(texts(picture, "absent"), ["hot"])
        self.assertEqual(len(shapes(picture, "edge")), 1)
        self.assertIn("not in words", picture["caption"])

    def test_a_parent_lies_above_the_middle_of_its_children(self):
        picture = self.draw("split-power-grid", n=5, wires=[[1, 2], [1, 3], [2, 4], [2, 5]])
        self.assertEqual(layers(picture), [["1"], ["2", "3"], ["4", "5"]])
        x = {node["text"]: middle(node)[0] for node in shapes(picture, "node")}
        self.assertAlmostEqual(x["2"], (x["4"] + x["5"]) / 2, delta=0.5)

    def test_an_arrow_points_at_the_second_node(self):
        picture = self.draw("boxing-ranks", n=2, results=[[2, 1]])
        self.assertEqual(layers(picture), [["2"], ["1"]])
        [arrow] = shapes(picture, "arrow")
        self.assertAlmostEqual(arrow["bottom"], shapes(picture, "node")[0]["top"], delta=3)
        self.assertIn("from the winner to the loser", picture["caption"])

    def test_loops_parallel_edges_and_strays_all_show(self):
        roads = [[1, 2, 7], [2, 1, 8], [1, 2, 9], [1, 2, 9], [2, 2, 5], [2, 6, 1], [3]]
        picture = self.draw("village-delivery", N=3, road=roads)
        self.assertEqual(texts(picture, "weight"), ["7", "8", "9 ×2", "5", "1"])
        for a, b in itertools.combinations(shapes(picture, "weight") + shapes(picture, "node"), 2):
            self.assertFalse(overlap(a, b))
        self.assertEqual(texts(picture, "node"), ["1", "2", "3", "6"])
        self.assertEqual(texts(picture, "absent"), ["6"])
        self.assertIn("1 element could not be drawn", picture["caption"])

    def test_a_lopsided_matrix_gets_arrows_and_weights(self):
        picture = self.draw({"type": "matrix", "of": "m"}, m=[[0, 4], [0, 0]])
        self.assertEqual((len(shapes(picture, "arrow")), texts(picture, "weight")), (1, ["4"]))

    def test_a_listed_cell_is_in_column_x_and_row_y(self):
        cells = shapes(self.draw("way-to-school", m=3, n=2, puddles=[[3, 1]]), "cell")
        self.assertEqual(["solid" in cell["kinds"] for cell in cells], [0, 0, 1, 0, 0, 0])
        self.assertEqual(cells[2]["top"], cells[0]["top"])

    def test_bars_are_to_scale_unless_ends_would_merge(self):
        first, second = shapes(self.draw("disk-controller", jobs=[[0, 2], [2, 4]]), "bar")
        self.assertAlmostEqual(first["right"], second["left"], delta=0.5)
        self.assertAlmostEqual(2 * (first["right"] - first["left"]),
                               second["right"] - second["left"], delta=0.5)
        picture = self.draw("interceptors", targets=[[0, 1], [2, 100000000]])
        first, second = shapes(picture, "bar")
        self.assertGreater(second["left"] - first["right"], 10)
        self.assertIn("Not to scale", picture["caption"])
        self.assertEqual(len(shapes(picture, "hollow")), 4)

    def test_a_tail_reaches_a_booking_that_starts_ten_minutes_later(self):
        picture = self.draw("hotel-rooms", book_time=[["09:10", "09:55"], ["10:05", "12:20"]])
        self.assertAlmostEqual(shapes(picture, "tail")[0]["right"],
                               shapes(picture, "bar")[1]["left"], delta=0.5)
        self.assertIn("09:10 → 09:55", texts(picture))

    def test_a_walk_skips_moves_that_leave_its_bounds(self):
        caption = self.draw("walked-paths", dirs="LULLLLLLU")["caption"]
        self.assertIn("end (-5, 2)", caption)
        self.assertIn("2 moves", caption)

    def test_text_stays_text_and_large_integers_keep_their_digits(self):
        self.assertIn(HOSTILE, texts(self.draw("travel-route", tickets=[[HOSTILE, "__proto__"]])))
        self.assertIn(HOSTILE, texts(self.draw("hopscotch", land=[[HOSTILE]])))
        self.assertIn(HOSTILE, self.plot(n=HOSTILE, shape=HOSTILE)["caption"])
        for large in ["9007199254740993n", {"digits": "9007199254740993"}]:
            self.assertIn("9007199254740993", texts(self.draw("hopscotch", land=[[large]])))

    def test_a_large_input_gets_one_line(self):
        for name, values in [("game-map", {"maps": [[1] * 500] * 500}),
                             ("farthest-nodes", {"n": 2000000000, "edge": [[1, 2]]}),
                             ("travel-route", {"tickets": [[i, i + 1] for i in range(20000)]}),
                             ("way-to-school", {"m": 10**9, "n": 10**9, "puddles": []}),
                             ("speed-cameras", {"routes": [[1, 2]] * 51})]:
            picture = self.draw(name, **values)
            self.assertEqual(picture["shapes"], [])
            self.assertIn("too large to draw", picture["caption"])

    def test_nothing_is_drawn_without_a_view_or_its_parameter(self):
        view = self.problems["game-map"]["view"]
        requests = [{"input": {"maps": [[1]]}}, {"view": view, "input": None},
                    {"view": view, "input": {}}, {"view": {"type": "new"}, "input": {}},
                    {"growth": {"points": []}}]
        self.assertEqual([picture["drawn"] for picture in self.inspect_all(requests)], [False] * 5)

    def test_no_illegal_value_breaks_a_picture(self):
        odd = [None, -3, 0, 1.5, "", HOSTILE, "9007199254740993n", {}, [], [[]], [None, {}, 7],
               [[1], [2, 1, 3, 4, 5], []], [[-5, -9], [3, 3]], [["가" * 99, "constructor"], "a a"]]
        requests = []
        for problem in self.problems.values():
            legal = problem["examples"][0]["input"]
            named = [name for name in legal if json.dumps(name) in json.dumps(problem["view"])]
            requests += [{"view": problem["view"], "input": {**legal, name: value}}
                         for name in named for value in odd]
        self.inspect_all(requests)

    def test_growth_is_plotted_on_logarithmic_axes(self):
        picture = self.plot()
        *measured, estimate = map(middle, shapes(picture, "dot"))
        self.assertEqual(len(measured), 3)
        for axis in (0, 1):
            decade = measured[1][axis] - measured[0][axis]
            self.assertAlmostEqual(measured[2][axis] - measured[1][axis], decade, delta=0.5)
            self.assertAlmostEqual(estimate[axis] - measured[2][axis], 2 * decade, delta=0.5)
        self.assertLess(estimate[1], measured[0][1])
        for kind in ("stopped", "limit"):
            self.assertAlmostEqual(middle(shapes(picture, kind)[0])[0], estimate[0], delta=0.5)
        for part in ["about n²", "estimate: some 2.8 h", "stopped after 10 s", "n = 32,000"]:
            self.assertIn(part, picture["caption"])
        self.assertIn("약 2.8시간", self.plot("ko")["caption"])

    def test_growth_at_its_extremes(self):
        steep = self.plot(estimate={"n": 1000000, "ms": 1e15}, **{"class": "exponential"})
        self.assertIn("over a year", steep["caption"])
        self.assertEqual(shapes(steep, "estimate"), [])
        self.assertIn("slow even at the least n", self.plot(points=[], estimate=None)["caption"])
        flat = self.plot(points=[{"n": 1, "ms": 0}], bound="9223372036854775807n", estimate=None,
                         stopped=None)
        self.assertEqual(len(shapes(flat, "dot")), 1)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
