#pragma once

#include "model/io/graphs/graph_builder.h"

// One reader for each format of graph file. Direction is dropped: every graph is undirected.
namespace gv {

class XmlFile;

/// These two start at the root element.
void readGraphMl(XmlFile& xml, GraphBuilder& graph);
void readGexf(XmlFile& xml, GraphBuilder& graph);

void readGml(const QByteArray& text, GraphBuilder& graph, const Progress& progress);
void readPajek(const QByteArray& text, GraphBuilder& graph, const Progress& progress);
/// NetworkX's and D3's node-link JSON, and Cytoscape's.
void readNodeLink(const QByteArray& text, GraphBuilder& graph, const Progress& progress);
/// Whether JSON that starts like this is what Neo4j's apoc.export.json writes.
bool isApocJson(const QString& start);
/// In any of its layouts: JSON_LINES, ARRAY_JSON, JSON and JSON_ID_AS_KEYS.
void readApocJson(const QByteArray& text, GraphBuilder& graph, const Progress& progress);

// These number their nodes from 0.
void readMatrixMarket(GraphBuilder& graph, const Progress& progress);
void readNpz(GraphBuilder& graph, const Progress& progress);
void readMat(GraphBuilder& graph, const Progress& progress);

} // namespace gv
