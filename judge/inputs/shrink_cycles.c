/* An array of pairs is often a directed graph whose degrees matter, as in a route that must use
 * every edge. Dropping an arbitrary chunk then makes it illegal, but dropping whole cycles does
 * not. */
#include "inputs/axis.h"
#include "inputs/shrink_passes.h"

enum { MAX_PARTS = 32 };

/* Edges are numbered from 1, so that 0 is none. */
typedef struct GraphEdge {
    size_t from, to;
    size_t next_unused; /* from the same vertex */
    size_t previous;    /* on the path being walked */
    size_t cycle;       /* from 1; 0 when it lies on none */
} GraphEdge;

typedef struct GraphVertex {
    size_t first_unused;
    bool on_path;
} GraphVertex;

typedef struct CycleDecomposition {
    GraphEdge *edges;
    GraphVertex *vertices;
    size_t edge_count, cycle_count;
} CycleDecomposition;

static void decomposition_free(CycleDecomposition *graph) {
    free(graph->edges);
    free(graph->vertices);
}

/* Takes the cycle that `last` closes off the path, and gives the path's new last edge. */
static size_t close_cycle(CycleDecomposition *graph, size_t last) {
    size_t start = graph->edges[last].to;
    graph->cycle_count++;
    for (GraphEdge *edge = &graph->edges[last];; edge = &graph->edges[edge->previous]) {
        edge->cycle = graph->cycle_count;
        if (edge->from == start)
            return edge->previous;
        graph->vertices[edge->from].on_path = false;
    }
}

static void walk_from(CycleDecomposition *graph, size_t start) {
    for (size_t last = 0;;) {
        GraphVertex *here = &graph->vertices[last ? graph->edges[last].to : start];
        size_t next = here->first_unused;
        here->on_path = next != 0;
        if (next == 0 && last == 0)
            return;
        if (next == 0) {
            last = graph->edges[last].previous;
            continue;
        }
        GraphEdge *edge = &graph->edges[next];
        here->first_unused = edge->next_unused;
        edge->previous = last;
        last = graph->vertices[edge->to].on_path ? close_cycle(graph, next) : next;
    }
}

/* Splits the edges into cycles and the rest. */
static CycleDecomposition decompose(const json_t *pairs) {
    size_t count = json_array_size(pairs);
    CycleDecomposition graph = {xcalloc(count + 1, sizeof(GraphEdge)),
                                xcalloc(2 * count, sizeof(GraphVertex)), .edge_count = count};
    AUTO_JSON *names = json_object();
    for (size_t i = 1; i <= count; i++) {
        const json_t *pair = json_array_get(pairs, i - 1);
        GraphEdge *edge = &graph.edges[i];
        edge->from = node_set_index(names, json_array_get(pair, 0));
        edge->to = node_set_index(names, json_array_get(pair, 1));
        edge->next_unused = graph.vertices[edge->from].first_unused;
        graph.vertices[edge->from].first_unused = i;
    }
    for (size_t vertex = 0; vertex < json_object_size(names); vertex++)
        walk_from(&graph, vertex);
    return graph;
}

static bool try_without_part(Shrinker *shrinker, size_t parameter, const CycleDecomposition *graph,
                             size_t part, size_t parts) {
    json_t *candidate = shrinker_copy(shrinker);
    json_t *kept = json_array();
    for (size_t i = 0; i < graph->edge_count; i++) {
        size_t cycle = graph->edges[i + 1].cycle;
        if (cycle == 0 || (cycle - 1) * parts / graph->cycle_count != part)
            json_array_append(kept, json_array_get(json_array_get(candidate, parameter), i));
    }
    json_array_set_new(candidate, parameter, kept);
    return shrinker_offer(shrinker, candidate);
}

/* Tries halves of the cycles, then quarters and so on. True at the first part that can go. */
static bool drop_some_cycles(Shrinker *shrinker, size_t parameter, size_t *parts) {
    AUTO(decomposition_free)
    CycleDecomposition graph = decompose(json_array_get(shrinker->best, parameter));
    for (; *parts <= MAX_PARTS && *parts <= 2 * graph.cycle_count; *parts *= 2)
        for (size_t part = 0; part < *parts && shrinker_active(shrinker); part++)
            if (try_without_part(shrinker, parameter, &graph, part, *parts))
                return true;
    return false;
}

void shrink_cycles(Shrinker *shrinker) {
    for (size_t parameter = 0; parameter < shrinker->space->signature.count; parameter++) {
        bool progressed = shrinker->space->signature.parameters[parameter].type.depth == 2;
        size_t parts = 2;
        while (progressed && axis_length(shrinker->best, (Axis){parameter, 1}) == 2)
            progressed = drop_some_cycles(shrinker, parameter, &parts);
    }
}
