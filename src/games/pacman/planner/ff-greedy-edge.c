#include "games/pacman/planner/ff-greedy-edge.h"

#include "games/pacman/planner/ff-length-bucket.h"

#define EDGES_PER_NODE 6
#define MAX_ENDS_TRIED 500 /* so that very many fragments are still joined in linear time */

#define BUCKET_BITS 13
#define N_BUCKETS (1 << BUCKET_BITS)

typedef struct
{
  int from, to;
} Edge;

typedef struct
{
  int adjacent[2];
  int degree;
  int other_end; /* of its fragment, if the node is an end */
} Vertex;

/* A counting sort: the first pass sizes the buckets, and the second fills them. */
static Edge *
list_edges (const FfProblem *problem, const int *groups, int *n_edges)
{
  const int n_each = MIN (problem->n_neighbours, EDGES_PER_NODE);
  g_autofree int *ends = g_new0 (int, N_BUCKETS + 1);
  Edge *edges = g_new (Edge, (gsize) problem->n_fruit * n_each);

  for (int pass = 0; pass < 2; pass++)
    {
      for (int node = problem->n_pacmen; node < problem->n_nodes; node++)
        for (int i = 0; i < n_each; i++)
          {
            const FfNeighbourNode other = ff_problem_get_neighbours (problem, node)[i];
            const int bucket = ff_length_get_bucket (other.metres, BUCKET_BITS);

            if (groups[other.node] == groups[node] && pass == 0)
              ends[bucket + 1]++;
            else if (groups[other.node] == groups[node])
              edges[ends[bucket]++] = (Edge){ node, other.node };
          }

      for (int bucket = 1; bucket <= N_BUCKETS && pass == 0; bucket++)
        ends[bucket] += ends[bucket - 1];
    }

  *n_edges = ends[N_BUCKETS];
  return edges;
}

static Vertex *
make_fragments (const FfProblem *problem, const int *groups)
{
  int n_edges;
  g_autofree Edge *edges = list_edges (problem, groups, &n_edges);
  Vertex *vertices = g_new (Vertex, problem->n_nodes);

  for (int node = 0; node < problem->n_nodes; node++)
    vertices[node] = (Vertex){ { FF_NO_NODE, FF_NO_NODE }, 0, node };

  for (const Edge *edge = edges; edge < edges + n_edges; edge++)
    {
      Vertex *from = &vertices[edge->from], *to = &vertices[edge->to];
      const int first = from->other_end, last = to->other_end;

      if (from->degree == 2 || to->degree == 2 || first == edge->to)
        continue;

      from->adjacent[from->degree++] = edge->to;
      to->adjacent[to->degree++] = edge->from;
      vertices[first].other_end = last;
      vertices[last].other_end = first;
    }

  return vertices;
}

/* @fragments has one end of each. This removes the one nearest to @from, and returns that end. */
static int
take_nearest_end (const FfProblem *problem, const Vertex *vertices, GArray *fragments, int from)
{
  double shortest = INFINITY;
  int nearest = FF_NO_NODE;
  guint index = 0;

  for (guint i = 0; i < MIN (2 * fragments->len, MAX_ENDS_TRIED); i++)
    {
      const int first = g_array_index (fragments, int, i / 2);
      const int end = i % 2 == 0 ? first : vertices[first].other_end;
      const double metres = ff_cartesian_distance (problem->points[from], problem->points[end]);

      if (i == 0 || metres < shortest)
        {
          shortest = metres;
          nearest = end;
          index = i / 2;
        }
    }

  g_array_remove_index_fast (fragments, index);
  return nearest;
}

/* Writes the fragment that starts at @node to @path, and returns the end of what it wrote. */
static int *
append_fragment (const Vertex *vertices, int node, int *path)
{
  for (int previous = FF_NO_NODE; node != FF_NO_NODE;)
    {
      const int next = vertices[node].adjacent[vertices[node].adjacent[0] == previous];

      previous = *path++ = node;
      node = next;
    }

  return path;
}

void
ff_greedy_edge_sort (const FfProblem *problem, const int *groups, int *fruit)
{
  g_autofree Vertex *vertices = make_fragments (problem, groups);
  g_autoptr (GArray) fragments = g_array_new (FALSE, FALSE, sizeof (int));
  const int *end = fruit + problem->n_fruit;

  for (int *path = fruit; path < end;)
    {
      int last = *path;

      for (const int *node = path; node < end && groups[*node] == groups[last]; node++)
        if (vertices[*node].degree < 2 && *node <= vertices[*node].other_end)
          g_array_append_val (fragments, *node);

      while (fragments->len > 0)
        {
          path = append_fragment (vertices, take_nearest_end (problem, vertices, fragments, last),
                                  path);
          last = path[-1];
        }
    }
}
