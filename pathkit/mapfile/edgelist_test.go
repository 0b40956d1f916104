package mapfile

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/pathlab-go/pathlab/pathkit"
)

func TestEdgeListsAsPeopleSaveThem(t *testing.T) {
	const clean = "from,to,cost\nZürich,Old Town,1.5\nOld Town,C,1234\n"
	var cases []graphCase
	for name, content := range map[string]string{
		"clean":                 clean,
		"CRLF":                  strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":                    strings.ReplaceAll(clean, "\n", "\r"),
		"byte-order mark":       "\ufeff" + clean,
		"UTF-16":                must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)),
		"gzip":                  gzipped(clean),
		"tabs":                  strings.ReplaceAll(clean, ",", "\t"),
		"bars":                  strings.ReplaceAll(clean, ",", "|"),
		"spaces":                "Zürich  \"Old Town\" 1.5\n \"Old Town\"\tC 1234 \n",
		"spaces, decimal comma": "from to cost\nZürich \"Old Town\" 1,5\n\"Old Town\" C 1234\n",
		"semicolons":            "sep=;\nVon;Nach;Distance (km)\nZürich;Old Town;1,5\nOld Town;C;1.234\n",
		"semicolons, no header": "Zürich;Old Town;1,5\nOld Town;C;1 234,0",
		"thousands":             "from,to,cost\nZürich,Old Town,1.5\nOld Town,C,\"1,234\"\n",
		"quoted and padded":     "\"from\" , \"to\" , COST\n Zürich , \" Old Town\" ,1.5\nOld Town , C , \"1234\"\n",
		"titles and blanks":     "Roads from here to there,,\nExported,2024,\n,,\n\nfrom,to,cost,,\n\nZürich,Old Town,1.5,,\n,,\nOld Town,C,1234\n\n",
		"title, own names":      "My roads\nhere,there,Weight\nZürich,Old Town,1.5\nOld Town,C,1234\n",
		"title, no header":      "My roads\nZürich,Old Town,1.5\nOld Town,C,1234\n",
		"comments":              "# a, b, c\n% more\n#cost,from\n" + clean + "# the end\n",
		"header as a comment":   "# to,from,length\nOld Town,Zürich,1.5\nC,Old Town,1234\n",
		"row numbers":           ",id,length,target,source\n0,7,1.5,Old Town,Zürich\n1,8,1234,C,Old Town\n",
		"joined files":          "from,to,cost\nZürich,Old Town,1.5\nfrom,to,cost\nOld Town,C,1234\n",
		"look-alike names":      "from,to,cost\nZu\u0308rich,Old\u00a0Town,1.5\nOld Town,C,1234\n",
	} {
		cases = append(cases, graphCase{name, content, "Zürich-Old Town 1.5, Old Town-C 1234", nil})
	}
	runGraphCases(t, "roads.txt", cases)
}

func TestEdgeListColumns(t *testing.T) {
	runGraphCases(t, "roads.csv", []graphCase{
		{"two columns", "A,B\nB,C\n", "A-B 1, B-C 1", nil},
		{"numbered nodes", "1 2\n2 3\n", "1-2 1, 2-3 1", nil},
		{"header over numbers", "left,right\n1,2\n2,3\n", "1-2 1, 2-3 1", nil},
		{"numbered header", "node1,node2\nA,B\n", "A-B 1", nil},
		{"names like a header", "node1,node2\nnode3,node4\n", "node1-node2 1, node3-node4 1", nil},
		{"letters like a header", "u,v\nv,w\n", "u-v 1, v-w 1", nil},
		{"names with a hash", "#1,#2,3\n#2,#3,4\n", "#1-#2 3, #2-#3 4", nil},
		{"names with commas and quotes", "\"Paris, TX\",\"The \"\"Hub\"\"\",2\n", `Paris, TX-The "Hub" 2`, nil},
		{"notes only", "from,to,note\nA,B,steep\n", "A-B 1", nil},
		{"directed", "A,B,-2\n", "A>B -2", with(Directed())},
		{"one-way column", "from,to,oneway\nA,B,yes\nB,C,\n", "A>B 1, B-C 1", nil},
		{"Gephi", "Source,Target,Type,Id,Weight\nA,B,Directed,0,2\n", "A>B 2", nil},
		{"cost by name", "from,to,time,length\nA,B,1,2\n", "A-B 2", with(Cost("LENGTH"))},
		{"chosen cost first", "km,here,there\n5,A,B\n6,B,C\n", "A-B 5, B-C 6", with(Cost("km"))},
		{"chosen cost in the middle", "A,5,B\nB,6,C\n", "A-B 5, B-C 6", with(Cost("2"))},
		{"cost by number", "A,B,7,2\n", "A-B 2", with(Cost("4"))},
		{"no cost", "from,to,time\nA,B,5\n", "A-B 1", with(Cost("none"))},
		{"decimal mark", "A\tB\t1,234\n", "A-B 1.234", with(DecimalMark(','))},
		{"largest part", "X,Y\nA,B\nB,C\nC,A\nC,X\nZ,A\n", "A>B 1, B>C 1, C>A 1", with(Directed(), Connected())},
		{"look-alikes that an edge joins", "from,to,cost\n1,1.0,1\n2,2.0,1\n", "1-1.0 1, 2-2.0 1", nil},
		{"merged", "Zürich,07\nZURICH.,B\n７,B\n", "Zürich-07 1, Zürich-B 1, 07-B 1", with(MergeNames())},
		{"own names and remarks", "Von,Nach,Dauer,Remarks\n1,2,30,fine\n", "1-2 30", nil},
		{"lone numbers", "from,to,Fahrzeit\nA,B,7\n", "A-B 7", nil},
		{"lone noughts and ones", "from,to,toll\nA,B,0\nB,C,1\n", "A-B 0, B-C 1", nil},
		{"ids are no cost", "edge_id,from,to,roadId\n7,A,B,8\n", "A-B 1", nil},
		{"captions", "from,to,line,Street Name,time,spare\nA,B,4,5th Avenue,7,\n", "A-B 7", nil},
		{"a chain counts no rows", "0 1 5\n1 2 6\n2 3 7\n", "0-1 5, 1-2 6, 2-3 7", nil},
		{"three edges are no matrix", "1 2 5\n2 3 1\n1 3 9\n", "1-2 5, 2-3 1, 1-3 9", nil},
		{"a triangle has no count", "1 2\n2 3\n3 1\n", "1-2 1, 2-3 1, 3-1 1", nil},
		{"both ways alike", "A,B,2\nB,A,2\n", "A-B 2, B-A 2", nil},
		{"comment says undirected", "# Undirected graph\n0\t1\n", "0-1 1", nil},
		{"way back", "source,target,cost,reverse_cost\nA,B,1,1\nB,C,2,3\nC,D,-1,4\n", "A-B 1, B>C 2, C>B 3, D>C 4", nil},
		{"NetworkX", "A B {'color': 'red', 'weight': 2}\nB C {'weight': 1.5}\n", "A-B 2, B-C 1.5", nil},
		{"NetworkX and NumPy", "A B {'weight': np.float64(1.5)}\n", "A-B 1.5", nil},
		{"NetworkX, as advised", "(0, 0);(0, 1);{}\n", "(0, 0)-(0, 1) 1", nil},
		{"an index saved again", "Unnamed: 0,source,target\n0,A,B\n1,B,C\n", "A-B 1, B-C 1", nil},
		{"numbered rows", "No.,from,to\n1,A,B\n2,B,C\n", "A-B 1, B-C 1", nil},
		{"rows numbered under a hash", "#,from,to\n1,A,B\n2,B,C\n", "A-B 1, B-C 1", nil},
		{"QGIS", "fid,from,to,km\n1,A,B,4\n2,B,C,5\n", "A-B 4, B-C 5", nil},
		{"osm2pgrouting", "gid,source,target,cost,cost_s,reverse_cost,reverse_cost_s\n7,1,2,2,9,-2,-9\n", "1>2 9", with(Cost("cost_s"))},
		{"Markdown", "| from | to | km |\n|:---|---|---:|\n| A | B | 2 |\n", "A-B 2", nil},
		{"psql", " source | target | cost \n--------+--------+------\n 1 | 2 | 5\n", "1-2 5", nil},
		{"one-way in a note", "from,to,km,note\nA,B,1,\nB,C,2,One-way!\n", `!line 3: the file says "oneway"`, nil},
		{"one-way in other words", "from,to,oneway\nA,B,WAHR\n", "!add --undirected", nil},
		{"NetworkX, bare", "A,B,{}\n", "A-B 1", nil},

		{"cost before numbered ends", "Dauer,Von,Nach\n30,1,2\n40,2,3\n", "!--ends Von,Nach", nil},
		{"one end lost", "from,distance\nA,5\n", "!needs two columns", nil},
		{"NetworkX, no weight", "A B {'weight': 2}\nB C {}\n", "!line 2: the cost is missing", nil},
		{"NetworkX, spaces", "New York B {}\n", "!3 names before its attributes", nil},
		{"cost with a unit", "from,to,Miles\nA,B,5 mi\n", `!the cost "5 mi"`, nil},
		{"late direction", "from,to,way\n" + strings.Repeat("A,B,\n", 2000) + "B,C,back\n", `!line 2002: column "way"`, nil},
		{"way back left over", "from,to,km,cost,reverse_cost\nA,B,5,2,3\n", `!"reverse_cost" holds "3"`, with(Cost("km"))},
		{"one column, two jobs", "A,B,2\n", "!two jobs", with(Ends("1", "2"), Cost("2"))},
		{"contradiction", "A,B\n", "!cannot be given together", with(Directed(), Undirected())},
		{"skipping all", "A,B\n", "!must be from 0 to 0", with(SkipRows(1))},
		{"header alone", "from,to\n", "!has no edges", nil},
		{"two costs", "from,to,time,length\nA,B,1,2\n", `!roads.csv: it is not clear which of the columns "time", "length" is the cost`, nil},
		{"four bare columns", "1,2,3,4\n", "!numbered 1 to 4", nil},
		{"no such column", "from,to\nA,B\n", `!there is no column "km"`, with(Cost("km"))},
		{"bad first cost", "A,B,x\nB,C,2\n", `!roads.csv, line 1: the cost "x"`, nil},
		{"missing first cost", "A,B\nB,C,2\nC,D,3\n", "!line 1: the cost is missing", nil},
		{"NaN", "from,to,cost\n\nA,B,NaN\n", `!line 3: the cost "NaN"`, nil},
		{"bare decimal comma", "from,to,cost\nA,B,1,5\n", "!line 2: the row has 4 cells", nil},
		{"thousands or decimals", "from;to;cost\nA;B;850\nB;C;1.234\n", `!line 3: the cost "1.234" could have decimals or thousands`, nil},
		{"two decimal marks", "A;B;1,5\nB;C;2.5\n", "!line 2: the cost \"2.5\" does not fit", nil},
		{"commas or spaces", "A B 1,5\nB C 2,5\n", "!could be split at their spaces", nil},
		{"tabs or spaces", "A B\t1\nB C\t2\n", "!could be split at their spaces", nil},
		{"7 and 7.0", "1,2.0\n2,3.0\n", "!may be the same node", nil},
		{"arrows", "1 -> 2\n", `!no "->" between them`, nil},
		{"open quote", "A,B\n\"B,C\nC,D\n", "!line 2: a quote is opened", nil},
		{"Latin-1", "A,B\nZ\xfcrich,B\n", "!line 2: the text is not UTF-8", nil},
		{"late Latin-1", strings.Repeat("A,B\n", 30000) + "Z\xfcrich,B\n", "!line 30001: the text is not UTF-8", nil},
		{"wide", strings.Repeat("a,", 20000), "!line 1: the row has more than the limit", nil},
		{"one column", "A\nB\n", "!needs two columns", nil},
		{"empty", " \n", "!the file is empty", nil},
		{"workbook", "PK\x03\x04", "!save the sheet as CSV", nil},
		{"foreign option", "A,B\n", "!OnFoot (--foot) does not apply to an edge list", with(OnFoot())},
	})
}

func TestAFirstRowThatMayBeAHeaderIsReported(t *testing.T) {
	for content, want := range map[string]bool{"Von;Nach\nA;B\nB;C\n": true, "A;B\nC;B\n": false, "1;2\n3;4\n": false} {
		said := must(ReadGraph(write(t, "a.csv", content))).String()
		if strings.Contains(said, "is read as an edge") != want {
			t.Errorf("%q: %s", content, said)
		}
	}
}

func TestNodeTable(t *testing.T) {
	table := func(content string, more ...Option) []Option {
		return append(more, NodeTable(write(t, "nodes.csv", content)))
	}
	const stations = "Stations\nid;Name;Lat;Lon\n1;Bank;51,513;-0,089\n2;Oval;51,482;-0,113\n3;Oval;51,5;0\n"
	runGraphCases(t, "edges.csv", []graphCase{
		{"names", "1,2\n", "Bank-Oval (2) 1", table(stations)},
		{"ids", "1,2\n", "1-2 1", table(stations, NameBy("id"))},
		{"edges by name", "A,B\n", "A-B 1", table("id,name\n1,A\n2,B\n")},
		{"name last", "A,B\n", "A-B 1", table("x,y,name\n1,1,A\n1,2,B\n")},
		{"unlisted", "1,2\n2,4\n", `!edges.csv, line 2: the node "4" is not in`, table(stations)},
		{"twice", "1,2\n", `!nodes.csv, line 3: the node "1" is listed twice`, table("id,x,y\n1,0,0\n1,1,1\n")},
		{"half a position", "1,2\n", "!needs latitude and longitude", table("id,lat\n1,0\n")},
		{"off the Earth", "1,2\n", "!line 2: latitude \"122\"", table("id,lat,lon\n1,122,37\n")},
		{"no header", "1,2\n", "!needs a header", table("1,0,0\n2,1,1\n")},
	})
	r := must(ReadGraph(write(t, "edges.csv", "1,2\n"), table(stations)...)).Recipe()
	if want := []pathkit.Point{{X: -0.089, Y: 51.513}, {X: -0.113, Y: 51.482}, {Y: 51.5}}; !r.Geographic || !slices.Equal(r.Points, want) {
		t.Errorf("got %v, geographic %v; want %v", r.Points, r.Geographic, want)
	}
}

func TestFormatsThatAreNotReadAreNamed(t *testing.T) {
	for content, want := range map[string]string{
		"0 1 9\n1 0 1\n9 1 0\n":                    "an adjacency matrix",
		"1,1,0\n1,1,1\n0,1,1\n":                    "an adjacency matrix",
		"3\n0 1 9\n1 0 1\n9 1 0\n":                 "an adjacency matrix",
		"A,B,C\n-,1,9\n1,-,1\n9,1,-\n":             "an adjacency matrix",
		"  A B C\nA 0 1 9\nB 1 0 1\nC 9 1 0\n":     "an adjacency matrix",
		"A;0;1;9\nB;1;0;1\nC;9;1;0\n":              "an adjacency matrix",
		",A,B\nA,,1\nB,1,\n":                       "an adjacency matrix",
		",0,1,2\n0,5,1,9\n1,1,6,1\n2,9,1,7\n":      "an adjacency matrix",
		"%%MatrixMarket matrix\n3 3 1\n1 2 5\n":    "Matrix Market",
		"# by hand\ngraph\n[\n node [ id 1 ]\n]\n": "GML",
		"*Vertices 2\n1 a\n2 b\n*Arcs\n1 2\n":      "Pajek",
		"{\n \"nodes\": [1, 2]\n}":                 "JSON",
		"[[1, 2],\n[2, 3]]":                        "JSON",
		`{"height": 2, "tilewidth": 16}`:           "a Tiled map",
		"<?xml version=\"1.0\"?>\n<map/>":          "a Tiled map",
		"% bip unweighted\n1 1\n1 2\n":             "a KONECT bipartite network",
		"<graphml/>":                               "GraphML",
	} {
		_, _, err := Read(write(t, "m.txt", content))
		wantError(t, err, "this is "+want+", which is not read")
	}
	_, err := ReadGraph(write(t, "m.col", "c colours\np edge 2 1\ne 1 2\n"))
	wantError(t, err, `must be "p sp NODES ARCS"`)
}

func TestReversedPairsAreFoundInAnyOrder(t *testing.T) {
	for text, want := range map[string]bool{
		"A-B 1, B-A 1": false, "A-B 5, B-A 1, A-B 1": false, "A-A 1, A-A 2": false, "A-C 1, C-B 2": false,
		"A-B 1, C-B 2, B-C 3, B-A 1": true, "A-B 1, B-A 1, A-B 0": true,
	} {
		if got := pairUp(pathkit.TextGraph(text).Recipe()).differ; got != want {
			t.Errorf("%s: got %v", text, got)
		}
	}
}
