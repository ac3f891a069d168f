"""Times the layouts of points and of the network beside their peers."""

import time
from collections.abc import Callable

import igraph
import numpy as np
from arrays import Floats, read_matrix
from bench import Bench
from sklearn.manifold import trustworthiness
from sklearn.neighbors import NearestNeighbors


def trust(x: Floats, points: Floats, neighbours: int = 10) -> float:
    """Trustworthiness. On large data, 1,000 people's neighbours are ranked among everyone."""
    if len(x) <= 5000:
        return float(trustworthiness(x, points, n_neighbors=neighbours))
    sample = np.random.default_rng(0).choice(len(x), 1000, replace=False)
    shown = NearestNeighbors(n_neighbors=neighbours + 1).fit(points).kneighbors(points[sample])[1][:, 1:]
    distances = (x * x).sum(1) - 2 * x[sample] @ x.T
    ranks = np.array([np.searchsorted(np.sort(row), row[near]) for row, near in zip(distances, shown, strict=True)])
    return 1 - 2 * float(np.maximum(0, ranks - neighbours).mean()) / (2 * len(x) - 3 * neighbours - 1)


def layouts(bench: Bench) -> None:
    # These take many seconds to load, which the other works need not wait for.
    from openTSNE import TSNE
    from umap import UMAP

    x = bench.arrays().features
    ours = bench.probe("layouts")
    # Compiles umap-learn's exact or approximate path, whichever this size takes.
    UMAP(n_epochs=11).fit(x[:4500])
    peers: dict[str, Callable[[Floats], Floats]] = {"UMAP": UMAP().fit_transform, "t-SNE": TSNE(n_jobs=-1).fit}
    for name, lay_out in peers.items():
        start = time.perf_counter()
        points = np.asarray(lay_out(x))
        seconds = time.perf_counter() - start
        mine = trust(x, read_matrix(bench.folder / name, len(x)))
        bench.row(name, ours[name], seconds, f"trustworthiness {mine:.3f}, {trust(x, points):.3f}")


def neighbours_kept(points: Floats, graph: igraph.Graph) -> float:
    """The mean share of a person's d links that are among the d points nearest to them."""
    nearest = NearestNeighbors(n_neighbors=graph.maxdegree()).fit(points).kneighbors()[1]
    pairs = zip(graph.get_adjlist(), nearest, strict=True)
    return float(np.mean([np.isin(near[: len(linked)], linked).mean() for linked, near in pairs if linked]))


def network(bench: Bench) -> None:
    arrays = bench.arrays()
    ours = bench.probe("network")["seconds"]
    graph = igraph.Graph(len(arrays.task), arrays.edges.T.tolist())
    mine = neighbours_kept(read_matrix(bench.folder / "network", len(arrays.task)), graph)
    # Its default for over 1,000 nodes is the grid, which is faster and rougher.
    for grid in ("grid", "nogrid"):
        start = time.perf_counter()
        points = np.array(graph.layout_fruchterman_reingold(grid=grid).coords, np.float32)
        seconds = time.perf_counter() - start
        bench.row(
            f"Network, {grid}", ours, seconds, f"neighbours kept {mine:.3f}, {neighbours_kept(points, graph):.3f}"
        )
