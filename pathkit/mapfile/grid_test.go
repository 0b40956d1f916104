package mapfile

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"github.com/pathlab-go/pathlab/pathkit"
)

// picture draws rows split by "/" as a PNG. Letters are colours, and "?" is grey.
func picture(rows string, wall, open color.Color) string {
	lines := strings.Split(rows, "/")
	img := image.NewNRGBA(image.Rect(0, 0, len(lines[0]), len(lines)))
	colours := map[rune]color.Color{
		'#': wall, '.': open, '?': color.Gray{Y: 0x90}, 'y': color.RGBA{R: 255, G: 240, A: 255},
		'r': color.RGBA{R: 237, G: 28, B: 36, A: 255}, 'g': color.RGBA{R: 34, G: 177, B: 76, A: 255}, 'b': color.RGBA{B: 255, A: 255},
	}
	for y, line := range lines {
		for x, symbol := range line {
			img.Set(x, y, colours[symbol])
		}
	}
	var file bytes.Buffer
	must(0, png.Encode(&file, img))
	return file.String()
}

// claiming changes the size in a PNG's header.
func claiming(file string, side uint32) string {
	data := []byte(file)
	binary.BigEndian.PutUint32(data[16:], side)
	binary.BigEndian.PutUint32(data[20:], side)
	binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	return string(data)
}

func TestGrids(t *testing.T) {
	const header = "type octile\nheight 2\nwidth 4\nmap\n"
	maze := picture("#.##/#..#/##.#", color.Black, color.White)
	for _, c := range []struct{ name, content, want string }{
		{"text", "S.#\n~.G\n", "S.#/~.G"},
		{"indented text", "\ufeff\r\n\t S.#\r\n\t ~.G \r\n\r\n", "S.#/~.G"},
		{"walls first", "####\n#SG#\n####\n", "####/#SG#/####"},
		{"Moving AI", header + ".GS@\nOTW.", "...#/###."},
		{"Moving AI, packed", gzipped("Type Octile\r\nwidth 2\r\nheight 1\r\nmap\r\n.@\r\n\r\n"), ".#"},
		{"PNG", maze, "#S##/#..#/##G#"},
		{"PNG, packed", gzipped(maze), "#S##/#..#/##G#"},
		{"PNG in ink on nothing", picture("###/.../###", color.NRGBA{B: 200, A: 255}, color.Transparent), "###/S.G/###"},
		{"PNG with two ways in", picture("#.#.#/#...#/##.##", color.Black, color.White), "#.#.#/#...#/##.##"},

		{"ragged", "\nS..\n\n.G\n", "!m, line 4: row 1 of the grid is 2 cells wide"},
		{"spaces as cells", "#####\n#S G#\n#####\n", "!line 2: the grid has ' '"},
		{"short row", header + "....\n...\n", "!line 6: the row is 3 cells wide"},
		{"few rows", header + "....\n", "!ends after 1 rows"},
		{"many rows", header + "....\n....\n....\n", "!line 7: the map has more than the 2 rows"},
		{"stray", header + "..é.\n", "!line 5: the map has 'é' at (0, 2)"},
		{"huge header", "type octile\nheight 9000\nwidth 9000\nmap\n", "!line 3: the map is 9000 × 9000, which is more than the limit"},
		{"huge PNG", claiming(maze, 100000), "!100000 × 100000, which is more than the limit"},
		{"PNG cut short", maze[:50], "!the picture cannot be read"},
		{"gzip cut short", gzipped(strings.Repeat("....\n", 1e5))[:500], "!damaged or cut short"},
		{"endless line", strings.Repeat(".", 2*maxLine), "!line 1: the line is longer than the limit"},
		{"scenarios", "version 1\n", "!this is a list of Moving AI scenarios"},
	} {
		t.Run(c.name, func(t *testing.T) {
			grid, _, err := Read(write(t, "m", c.content))
			if message, ok := strings.CutPrefix(c.want, "!"); ok {
				wantError(t, err, message)
				return
			}
			check(t, err)
			if got := strings.ReplaceAll(grid.String(), "\n", "/"); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestColoursAndMargins(t *testing.T) {
	for _, c := range []struct{ name, rows, others, want string }{
		{"green starts", "#####/#r.g#/#####", "", "#####/#G.S#/#####"},
		{"red ends", "#####/#r.b#/#####", "", "#####/#G.S#/#####"},
		{"marks alike", "#####/#r.r#/#####", "", "#####/#S.G#/#####"},
		{"marks win over gaps", "##.##/#g.r#/##.##", "", "##.##/#S.G#/##.##"},
		{"wide marks", "gg.#.rr/gg...rr", "", "S..#.G./......."},
		{"marks and no wall", "g..r", "", "S..G"},
		{"three marks", "###.###/#g.r.r#/###.###", "", "###.###/#.....#/###.###"},
		{"a pond", "#.###/#.b.#/###.#", "", "!the pixel at (1, 2) is blue"},
		{"grey", "#.###/#.?.#/###.#", "", "!the pixel at (1, 2) is grey"},
		{"a drawn route", "#r###/#rrr#/#.#r#", "", "!is red"},
		{"a drawn route, open", "#r###/#rrr#/#.#r#/###r#", "open", "#S###/#...#/#.#.#/###G#"},
		{"marks and a pond", "#g.b.r#", "wall", "#S.#.G#"},
		{"by brightness", "#g.?y.b.r#", "brightness", "#S....#.G#"},
		{"no such meaning", "#.", "lava", `!must be "wall", "open" or "brightness"`},
		{"margin", "......./.##.##./.#...#./.##.##./.......", "", "......./.##S##./##...##/.##G##./......."},
		{"marks in the margin", "...g.../.##.##./.#...#./.##.##./...r...", "", "...S.../.##.##./##...##/.##.##./...G..."},
		{"a hut in a field", "......./.##.##./.#...#./.#####./.......", "", "......./.##.##./.#...#./.#####./......."},
		{"rocks in a field", "...../.#.../...#./.....", "", "...../.#.../...#./....."},
	} {
		t.Run(c.name, func(t *testing.T) {
			var options []pathkit.GridOption
			if c.others != "" {
				options = append(options, OtherColours(c.others))
			}
			grid, err := ReadGrid(write(t, "m.png", picture(c.rows, color.Black, color.White)), options...)
			if message, ok := strings.CutPrefix(c.want, "!"); ok {
				wantError(t, err, message)
				return
			}
			check(t, err)
			if got := strings.ReplaceAll(grid.String(), "\n", "/"); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestACaptionDoesNotOpenTheWayRoundAMaze(t *testing.T) {
	rows := []string{"#.#######", "#.......#", "#######.#", "#.......#", "#.#######", "#.......#", "#######.#"}
	const blank = "..........."
	drawn := "....#.#..../" + blank + "/." + strings.Join(rows, "./.") + "./" + blank
	grid := must(ReadGrid(write(t, "m.png", picture(drawn, color.Black, color.White))))
	if got := must(pathkit.Solve(grid, pathkit.BFS())); got.Cost != 24 {
		t.Errorf("got %v on\n%v", got, grid)
	}
}

func TestGridOptionsWinOverTheFile(t *testing.T) {
	path := write(t, "a.map", "type octile\nheight 2\nwidth 2\nmap\n..\n..\n")
	for moves, options := range map[int][]pathkit.GridOption{8: nil, 4: {pathkit.Moves(4)}} {
		if got := must(ReadGrid(path, options...)).Moves(); got != moves {
			t.Errorf("got %d moves, want %d", got, moves)
		}
	}
}

func TestGzipBombIsRefused(t *testing.T) {
	// Gzip members may be strung together, so this is four gigabytes.
	bomb := strings.Repeat(gzipped(strings.Repeat(strings.Repeat(" ", 1023)+"\n", 1024)), 4096)
	for name, start := range map[string]string{"a.csv": "A,B\n", "a.gr": "p sp 1 0\n", "a.osm": "<osm>", "a.gv": "graph {"} {
		_, err := ReadGraph(write(t, name, gzipped(start)+bomb))
		wantError(t, err, "unpacks to over 100 times its size")
	}
}

func TestScenarios(t *testing.T) {
	got := must(ReadScenarios(write(t, "a.scen", "version 1.0\r\n\r\n3 my maps/a.map 9 8 1 2 3 4 2.83\r\n\r\n")))
	want := Scenario{pathkit.Cell{Row: 2, Col: 1}, pathkit.Cell{Row: 4, Col: 3}, 2.83, 9, 8, 3}
	if len(got) != 1 || got[0] != want {
		t.Fatalf("got %v, want %v", got, want)
	}
	type result = pathkit.Result[pathkit.Cell]
	if !want.Matches(result{Found: true, Cost: 2 * pathkit.Diagonal}) || want.Matches(result{Found: true, Cost: 2.85}) || want.Matches(result{}) {
		t.Error("only a length that rounds to the published one should match")
	}
	for content, message := range map[string]string{
		"type octile\n":                  `line 1: a scenario file begins with "version 1"`,
		"version 1\n0 a 1 1 0 0 0 0\n":   "line 2: a scenario has 9 fields",
		"version 1\n0 a 1 1 0 x 0 0 1\n": `not "x"`,
		"version 1\n":                    "no scenarios",
	} {
		_, err := ReadScenarios(write(t, "a.scen", content))
		wantError(t, err, message)
	}
}
