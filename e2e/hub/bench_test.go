package hub

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/pathlab-go/pathlab/internal/env/proc"
	"github.com/pathlab-go/pathlab/internal/testkit/labtest"
)

// BenchmarkClass has learners at a hub all run an edited chart cell at the same
// moment, twenty times over. Memory is that of a learner's server and kernel at
// rest. Run it with -benchtime 1x.
func BenchmarkClass(b *testing.B) {
	for _, learners := range []int{1, 10} {
		b.Run(fmt.Sprint("learners=", learners), func(b *testing.B) {
			for b.Loop() {
				measureClass(b, learners)
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

func measureClass(b *testing.B, learners int) {
	h := startHub(b, buildNothing)
	rounds := make([][]string, 1+20)
	for i := range rounds {
		for range learners {
			rounds[i] = append(rounds[i], labtest.EditedChartCell())
		}
	}
	cmd := proc.Command(b.Context(), h.python, "testdata/learners.py")
	cmd.Stderr = os.Stderr
	input, err1 := cmd.StdinPipe()
	output, err2 := cmd.StdoutPipe()
	must(b, err1, err2, cmd.Start())
	send := json.NewEncoder(input).Encode

	var seconds []float64
	must(b, send(map[string]any{"hub": h.url, "token": h.secret, "rounds": rounds}), json.NewDecoder(output).Decode(&seconds))
	var times []time.Duration
	for _, s := range seconds {
		times = append(times, time.Duration(s*float64(time.Second)))
	}
	b.ReportMetric(labtest.Quantile(times, 0.5).Seconds(), "median-s")
	b.ReportMetric(labtest.Quantile(times, 0.95).Seconds(), "p95-s")
	b.ReportMetric(h.users.Megabytes()/float64(learners), "MB/learner")
	must(b, input.Close(), cmd.Wait())
}
