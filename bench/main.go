// Bench times pathkit, beside gonum where gonum does the same job, and prints
// the tables of docs/performance.md. It stops if two searches disagree on a cost.
//
// It is a module of its own so that the course does not depend on its peers.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"runtime/pprof"
	"slices"
	"strings"
)

var (
	data = flag.String("data", cmp.Or(os.Getenv("PATHLAB_DATA"), filepath.Join("..", "..", "shared", "data")),
		"the `folder` that holds movingai/ and graphs/")
	only      = flag.String("only", "", "print just this `table`: "+strings.Join(tableNames(), ", "))
	scenarios = flag.Int("scenarios", 200, "scenarios for each map")
	rounds    = flag.Int("rounds", 3, "turns for each contender, of which the quickest counts")
	withPeer  = flag.Bool("gonum", true, "time gonum too")
	profile   = flag.String("cpuprofile", "", "write a CPU profile to this `file`")
)

type table struct {
	name  string
	print func()
}

var tables = []table{
	{"grids", func() { movingAI("Benchmark maps", "brc202d", "Aftershock", "maze512-8-0", "16room_000") }},
	{"other-grids", func() { movingAI("Maps not used in tuning", "Berlin_0_256", "icecrown", "den312d") }},
	{"graphs", graphs},
	{"puzzle", puzzle},
	{"own-maps", ownMaps},
	{"small", smallGrids},
	{"tracing", tracing},
	{"following", following},
	{"builders", builders},
}

func tableNames() (names []string) {
	for _, t := range tables {
		names = append(names, t.name)
	}
	return names
}

func main() {
	log.SetFlags(0)
	flag.Parse()
	if *scenarios < 1 || *rounds < 1 {
		log.Fatal("-scenarios and -rounds must be at least 1")
	}
	chosen := slices.DeleteFunc(tables, func(t table) bool { return *only != "" && t.name != *only })
	if len(chosen) == 0 {
		log.Fatalf("there is no table called %q: -help lists them", *only)
	}
	if *profile != "" {
		check(pprof.StartCPUProfile(must(os.Create(*profile))))
		defer pprof.StopCPUProfile()
	}
	runtime.LockOSThread() // The clock is this thread's.
	fmt.Printf("%s, %s/%s, %d cores.\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	for _, t := range chosen {
		t.print()
	}
}

// dataFile returns the path of a file of benchmark data, or says that it is missing.
func dataFile(folder, name string) (path string, ok bool) {
	path = filepath.Join(*data, folder, name)
	if _, err := os.Stat(path); err != nil {
		log.Printf("skipping %s, which is not there: set PATHLAB_DATA to the folder that holds %s/", path, folder)
		return "", false
	}
	return path, true
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// header begins a Markdown table whose first column holds names and the rest numbers.
func header(title string, columns ...string) {
	fmt.Printf("\n### %s\n\n", title)
	row(columns...)
	fmt.Printf("|---|%s\n", strings.Repeat("--:|", len(columns)-1))
}

func row(cells ...string) { fmt.Printf("| %s |\n", strings.Join(cells, " | ")) }
