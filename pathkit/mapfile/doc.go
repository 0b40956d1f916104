// Package mapfile reads other people's maps and graphs, and saves yours.
//
//	grid, err := mapfile.ReadGrid("den312d.map")
//	city, err := mapfile.ReadGraph("monaco.osm.gz", mapfile.OnFoot())
//
// [ReadGrid] reads text grids, Moving AI maps and PNG mazes. [ReadGraph] reads
// edge lists, Graphviz DOT, DIMACS and OpenStreetMap XML. Any file may be
// gzipped. An error gives the file's name, the line and the cause. A file that
// could be read in two ways is refused, and the error gives the option that settles it.
//
// [ReadOutlines] reads coasts, borders and rivers from GeoJSON, to be drawn behind a graph.
//
// [SaveGrid], [SaveGraph] and [SaveSweep] replace a file in one step, and refuse
// a format that cannot hold what they are given.
//
// docs/files.md has the rules of each format, and the limits.
package mapfile
