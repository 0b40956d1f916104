package charts

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	echarts "github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"

	"github.com/pathlab-go/pathlab/internal/figure"
	"github.com/pathlab-go/pathlab/internal/figure/plot"
	"github.com/pathlab-go/pathlab/pathkit"
)

var queueOrStack = pathkit.TextGrid("S....#../...#.##./.....##./.##.#.../......#G")

// drawnChart is what the browser would get.
type drawnChart struct {
	Alt, Caption string
	Table        plot.Table
	Option       struct {
		Series []struct {
			Name  string
			Data  []struct{ Value any }
			Links []struct {
				Source, Target int
				Symbol         []string
				LineStyle      struct{ Width float64 }
			}
		}
	}
}

func decodeChart(t *testing.T, f *Figure) (chart drawnChart) {
	t.Helper()
	if err := f.Err(); err != nil {
		t.Fatal(err)
	}
	_, data, still := figure.Parts(f)
	if err := json.Unmarshal(data, &chart); err != nil {
		t.Fatal(err)
	}
	if text := still.String(); xml.Unmarshal([]byte(text), new(struct{})) != nil || strings.Contains(text, "NaN") || strings.Contains(text, "Inf") || strings.Contains(text, "%!") {
		t.Errorf("the still is malformed: %.2000s", text)
	}
	return chart
}

// points returns the data of the first series with that name.
func (c drawnChart) points(name string) (points []string) {
	for _, series := range c.Option.Series {
		if series.Name == name {
			for _, item := range series.Data {
				points = append(points, fmt.Sprint(item.Value))
			}
			break
		}
	}
	return points
}

func TestCompareReportsEachSearch(t *testing.T) {
	got := decodeChart(t, Compare(queueOrStack, pathkit.BFS(), []pathkit.Algorithm{pathkit.DFS(), pathkit.DFS()})).Table.Rows
	want := "[[BFS 27 4 13 13 0] [DFS 22 6 21 21 +61.5%] [DFS #2 22 6 21 21 +61.5%]]"
	if fmt.Sprint(got) != want {
		t.Errorf("rows = %v, want %v", got, want)
	}
	if row := decodeChart(t, Compare(pathkit.TextGrid("S#G"), pathkit.BFS())).Table.Rows[0]; !slices.Contains(row, "no route") {
		t.Errorf("row = %v", row)
	}
}

func TestHeatMapsHoldTheRightCells(t *testing.T) {
	line := pathkit.TextGrid("S.~G")
	for _, test := range []struct {
		figure       *Figure
		series, want string
	}{
		{Heat(line, pathkit.BFS()), "settle order", "[[0 0 1] [1 0 2] [2 0 3] [3 0 4]]"},
		{Heat(line, pathkit.BFS(), AfterStep(2)), "settle order", "[[0 0 1] [1 0 2]]"},
		{Heat(line, pathkit.BFS(), AfterStep(2)), "frontier", "[[2 0 0]]"},
		{Heat(line, pathkit.BFS(), AfterStep(2)), "route", "[]"},
		{Heat(line, pathkit.BFS(), AfterStep(0)), "frontier", "[[0 0 0]]"},
		{HeatOfF(line, pathkit.AStar()), "f", "[[0 0 3] [1 0 3] [2 0 7] [3 0 7]]"},
		{HeatOfTrueCost(line), "true cost to the goal", "[[0 0 7] [1 0 6] [2 0 1] [3 0 0]]"},
		{HeatOfOverestimates(line, pathkit.Manhattan.Times(2)), "h too high by", "[[2 0 1]]"},
		{HeatOfOverestimates(line, pathkit.Manhattan), "h too high by", "[]"},
	} {
		if got := fmt.Sprint(decodeChart(t, test.figure).points(test.series)); got != test.want {
			t.Errorf("%s = %s, want %s", test.series, got, test.want)
		}
	}
}

func TestStreamedChartsAgreeWithATrace(t *testing.T) {
	grid := pathkit.Marshland(9, 7, pathkit.Moves(8))
	for _, a := range []pathkit.Algorithm{
		pathkit.DFS(pathkit.MarkOnPop), pathkit.Dijkstra(pathkit.Bidirectional),
		pathkit.AStar(pathkit.Manhattan.Times(3)),
	} {
		trace := Must(pathkit.Record(grid, a))
		sizes := Must(frontierSizes(Must(pathkit.Untype(grid)), a))
		if len(sizes) != trace.Settled+1 {
			t.Fatalf("%v has %d sizes for %d steps", a, len(sizes), trace.Settled)
		}
		for step, size := range sizes {
			var want []string
			for _, entry := range trace.Frontier(step) {
				want = append(want, fmt.Sprint([]int{entry.Node.Col, entry.Node.Row, 0}))
			}
			got := decodeChart(t, Heat(grid, a, AfterStep(step))).points("frontier")
			slices.Sort(got)
			slices.Sort(want)
			if int(size) != len(want) || !slices.Equal(got, slices.Compact(want)) {
				t.Fatalf("%v after step %d: %d wait, at %v; want %v", a, step, size, got, want)
			}
		}
	}
}

func TestWallsShowInTheBlocksOfANarrowGrid(t *testing.T) {
	corridor := pathkit.TextGrid("SG" + strings.Repeat("#", 47_998))
	if walls := decodeChart(t, Heat(corridor, pathkit.BFS())).points("wall"); len(walls) != 15_999 {
		t.Errorf("%d of the 16,000 blocks are wall", len(walls))
	}
}

func TestANaNLeavesAGapInASpreadAndItsBand(t *testing.T) {
	chart := decodeChart(t, Curves(Spread("s", []float64{1, 2, 3}, func(x float64) []float64 {
		return []float64{x, x, x * (x - 2) / (x - 2)}
	})))
	got := fmt.Sprint(chart.Option.Series[0].Data, chart.Option.Series[1].Data, chart.Option.Series[2].Data)
	if want := "[{[1 1]} {[2 -]} {[3 3]}] [{[1 1]} {[1 1]}] [{[3 3]} {[3 3]}]"; got != want {
		t.Errorf("curve and bands = %s, want %s", got, want)
	}
}

func TestAnOwnChartIsToldWhatIsLeftOut(t *testing.T) {
	shown := func(options ...echarts.GlobalOpts) string {
		line := echarts.NewLine().AddSeries("", []opts.LineData{{Value: 1}})
		return decodeChart(t, Show(line.SetGlobalOptions(options...), Caption("Mine."))).Caption
	}
	page := echarts.WithInitializationOpts
	for want, got := range map[string]string{
		"Mine.": shown(page(opts.Initialization{Width: "100%", Height: "200px", Theme: "dark"})),
		`Mine. This chart is shown without the theme "chalk"; the toolbox.`: shown(
			page(opts.Initialization{Theme: "chalk"}), echarts.WithToolboxOpts(opts.Toolbox{Show: opts.Bool(true)})),
		"Mine. This chart is shown without its height, which is not from 1px to 8192px.": shown(
			page(opts.Initialization{Height: "50vh"})),
	} {
		if got != want {
			t.Errorf("the caption is %q, want %q", got, want)
		}
	}
}

func TestLargeSearchesGiveSmallOutputs(t *testing.T) {
	grid := pathkit.Scatter(512, 512)
	sizes := FrontierSize(grid, pathkit.BFS())
	for name, f := range map[string]*Figure{"Heat": Heat(grid, pathkit.BFS()), "FrontierSize": sizes} {
		if size := len(f.HTML()); f.Err() != nil || size > 300_000 {
			t.Errorf("%s takes %d bytes (error: %v)", name, size, f.Err())
		}
	}
	peak := Must(pathkit.Solve(grid, pathkit.BFS())).PeakFrontier
	if alt := decodeChart(t, sizes).Alt; !strings.Contains(alt, fmt.Sprint("peaking at ", peak)) {
		t.Errorf("sampling lost the peak of %d: %s", peak, alt)
	}
}

func TestSpreadIsAMedianInsideABand(t *testing.T) {
	chart := decodeChart(t, Curves(Spread("s", []int{1, 2}, func(x int) []int { return Range(0, 100*x, 10*x) })))
	var got []string
	for _, series := range chart.Option.Series[:2] {
		got = append(got, fmt.Sprint(series.Data))
	}
	if want := []string{"[{[1 50]} {[2 100]}]", "[{[1 10]} {[2 20]} {[2 180]} {[1 90]}]"}; !slices.Equal(got, want) {
		t.Errorf("curve and band = %v, want %v", got, want)
	}
}

func TestNetworkDrawsTheEdgesThatSearchesTake(t *testing.T) {
	chart := decodeChart(t, Network(pathkit.TextGraph("S-A 5, S>A 1, A-G 1, A-G 7, S-G 9"), pathkit.Dijkstra()))
	var got []string
	for _, link := range chart.Option.Series[0].Links {
		got = append(got, fmt.Sprint(link.Source, link.Target, " arrow=", link.Symbol != nil, " route=", link.LineStyle.Width > 2))
	}
	want := []string{"1 0 arrow=true route=false", "0 1 arrow=true route=true", "1 2 arrow=false route=true", "0 2 arrow=false route=false"}
	if !slices.Equal(got, want) || chart.Caption != "Dijkstra finds S → A → G, which costs 2." {
		t.Errorf("edges = %q, caption = %q", got, chart.Caption)
	}
}

// oddCharts are valid, but have no width, no height, or gaps.
func oddCharts() []*Figure {
	nan := math.NaN()
	return []*Figure{
		Curves(Series("one point", []int{0}, []int{0})),
		Curves(Series("flat", []int{1, 2}, []float64{1e-9, 1e-9}), LogY(), LogX()),
		Curves(Series("gaps", []int{1, 2, 3, 4}, []float64{nan, -1, math.Inf(1), -1e18}), Marker(9, "beyond")),
		Curves(Series("close", []float64{1e15, 1e15 + 1}, []float64{1, 1 + 1e-15})),
		Curves(Spread("some empty", []int{0, 1}, func(n int) []int { return make([]int, n) })),
		FrontierSize(queueOrStack, pathkit.BFS(), LogX(), LogY()),
		Bars([]string{"", ""}, Values("", []float64{0, nan})),
		Bars([]string{"a"}, Values("loss", []int{-3})),
		Heat(pathkit.TextGrid("S#G"), pathkit.AStar()),
		Heat(pathkit.OpenField(1, 3000), pathkit.BFS()),
		HeatOfF(pathkit.OpenField(30, 30), pathkit.AStar()),
		HeatOfTrueCost(pathkit.TextGrid("G")),
		Network(pathkit.TextGraph("Alone")),
		Network(pathkit.TextGraph("S-A, A-G"), pathkit.BFS()),
		Network(pathkit.TextGraph("S>G -1").Place(map[string]pathkit.Point{"S": {}, "G": {}})),
		Table([]string{"empty"}, nil),
	}
}

func TestOddInputIsDrawnTheSameEachTime(t *testing.T) {
	again := oddCharts()
	for i, f := range oddCharts() {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			decodeChart(t, f)
			if f.HTML() != again[i].HTML() {
				t.Error("two runs differ")
			}
		})
	}
	pie := func() string { return Show(echarts.NewPie().AddSeries("", []opts.PieData{{Value: 1}})).HTML() }
	if first := pie(); first != pie() {
		t.Error("go-echarts' random ids reached the output")
	}
}

func TestCustomizeChangesTheChart(t *testing.T) {
	chart := decodeChart(t, Curves(Series("mine", []int{1}, []int{2}), Customize(func(line *echarts.Line) {
		line.MultiSeries[0].Name = "renamed"
		line.AddSeries("added", []opts.LineData{{Value: []int{3, 4}}})
	})))
	if got := fmt.Sprint(chart.points("renamed"), chart.points("added")); got != "[[1 2]] [[3 4]]" {
		t.Errorf("series = %s", got)
	}
}

func TestChartMistakesGetOneSentence(t *testing.T) {
	one, ragged := Series("s", []int{1}, []int{0}), pathkit.TextGrid("S../.G")
	cloud := echarts.NewWordCloud().AddSeries("", []opts.WordCloudData{{Name: "a", Value: 1}})
	for want, f := range map[string]*Figure{
		"no curve to draw":                  Curves(),
		`"s" has 2 x values but 1 y`:        Curves(Series("s", []int{1, 2}, []int{1})),
		`point 1 of the curve "s"`:          Curves(Series("s", []float64{math.NaN()}, []int{1})),
		"cannot show y = 0":                 Curves(one, LogY()),
		"Curves does not take charts.After": Curves(one, AfterStep(1)),
		"draws a go-echarts *charts.Line":   Curves(one, Customize(func(*echarts.Bar) {})),
		"1 values for 2 labels":             Bars([]string{"a", "b"}, Values("v", []int{1})),
		"row 2 of the table":                Table([]string{"a"}, [][]any{{1}, {1, 2}}),
		"needs an algorithm":                Compare(queueOrStack),
		"argument of type string":           Compare(queueOrStack, "BFS"),
		"only inside an algorithm":          FrontierSize(queueOrStack, pathkit.Manhattan),
		ragged.Err().Error():                Heat(ragged, pathkit.BFS()),
		(*pathkit.Grid)(nil).Err().Error():  Heat(nil, pathkit.BFS()),
		(*pathkit.Graph)(nil).Err().Error(): Network(nil),
		"too large for a heat map":          Heat(pathkit.OpenField(4097, 4096), pathkit.BFS()),
		"on a calendar cannot be shown":     Show(echarts.NewHeatMap().AddCalendar(&opts.Calendar{}).AddSeries("", nil)),
		"has no goal":                       HeatOfTrueCost(pathkit.TextGrid("S..")),
		"draws one route":                   Network(pathkit.TextGraph("S-G"), pathkit.BFS(), pathkit.DFS()),
		"draws at most 2000":                Network(pathkit.RandomGraph(2001, 1)),
		"was given no chart":                Show((*echarts.Line)(nil)),
		"call its AddSeries":                Show(echarts.NewLine()),
		`"wordCloud" cannot be shown`:       Show(cloud),
		"has 201 values":                    Slider("n", Range(0, 200, 1), func(int) *Figure { return nil }),
		"returned no figure":                Slider("n", []int{1}, func(int) *Figure { return nil }),
		"at w = -1: ":                       Slider("w", []float64{1, -1}, func(w float64) *Figure { return Heat(queueOrStack, pathkit.WeightedAStar(w)) }),
	} {
		if err := f.Err(); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("error = %v, want one line with %q", err, want)
		}
	}
}

func TestRangeEndsExactly(t *testing.T) {
	if got := fmt.Sprint(Range(-0.3, 0.3, 0.1), Range(5, 0, -2), Range(1, 1, 1)); got != "[-0.3 -0.2 -0.1 0 0.1 0.2 0.3] [5 3 1] [1]" {
		t.Errorf("ranges = %s", got)
	}
	for _, step := range []float64{0, -1, 1e-9, math.NaN()} {
		if _, err := steppedRange(0, 1, step); err == nil {
			t.Errorf("a step of %v was accepted", step)
		}
	}
}

func BenchmarkCharts(b *testing.B) {
	small, large, graph := pathkit.Scatter(48, 28), pathkit.Scatter(512, 512), pathkit.RandomGraph(60, 1)
	for _, bench := range []struct {
		name string
		draw func() *Figure
	}{
		{"Heat48x28", func() *Figure { return Heat(small, pathkit.BFS()) }},
		{"Heat512x512", func() *Figure { return Heat(large, pathkit.BFS()) }},
		{"FrontierSize48x28", func() *Figure { return FrontierSize(small, pathkit.BFS(), pathkit.DFS()) }},
		{"Compare48x28", func() *Figure { return Compare(small, pathkit.BFS(), pathkit.AStar()) }},
		{"Network60", func() *Figure { return Network(graph, pathkit.AStar()) }},
	} {
		b.Run(bench.name, func(b *testing.B) {
			size := 0
			for b.Loop() {
				size = len(bench.draw().HTML())
			}
			b.ReportMetric(float64(size)/1000, "KB/output")
		})
	}
}
