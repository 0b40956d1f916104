package kernel_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pathlab-go/pathlab/internal/env/course"
	"github.com/pathlab-go/pathlab/internal/files"
	"github.com/pathlab-go/pathlab/internal/notebook"
	"github.com/pathlab-go/pathlab/internal/testkit/labtest"
)

// BenchmarkEditToPicture times an edited chart cell, from sending it until the
// kernel is idle with the figure delivered. The kernels take turns, and each
// edit is new to all of them. Stock GoNB asks the module proxy about every
// cell, so it is also timed with %noautoget, which takes the network out.
func BenchmarkEditToPicture(b *testing.B) {
	noGet := stockKernel(b)
	names := []string{"pathlab", "stock", "noautoget"}
	kernels := []*labtest.Kernel{labtest.NewKernel(b), stockKernel(b), noGet}
	for _, k := range kernels[1:] {
		k.Run(fmt.Sprintf("import _ %q", course.Module+"/charts/gonb"))
	}
	noGet.Run("%noautoget")
	for _, figure := range []string{"Heat", "Play"} {
		b.Run(figure, func(b *testing.B) {
			edit := func(k *labtest.Kernel) time.Duration {
				result := k.Run(editedCell(figure))
				if !slices.ContainsFunc(result.Outputs, func(o notebook.Output) bool { return o.Type == notebook.DisplayData }) {
					b.Fatalf("no figure was shown: %+v", result.Outputs)
				}
				return result.Duration
			}
			for _, k := range kernels {
				edit(k)
			}
			times := make([][]time.Duration, len(kernels))
			for b.Loop() {
				for i, k := range kernels {
					times[i] = append(times[i], edit(k))
				}
			}
			b.ReportMetric(0, "ns/op")
			for i, name := range names {
				median := labtest.Quantile(times[i], 0.5)
				b.ReportMetric(median.Seconds()*1000, name+"-ms")
				if i > 0 {
					b.ReportMetric(float64(median)/float64(labtest.Quantile(times[0], 0.5)), "x-"+name)
				}
			}
		})
	}
}

// editedCell shows a figure of the named kind. It spells out its imports, which stock GoNB needs.
func editedCell(figure string) string {
	imports := fmt.Sprintf("import (\n%q\n%q\n)\n", course.Module+"/charts", course.Module+"/pathkit")
	return imports + strings.Replace(labtest.EditedChartCell(), "Heat", figure, 1)
}

// stockKernel is the same GoNB as `gonb --install -go_work=COURSE` sets it up.
func stockKernel(b *testing.B) *labtest.Kernel {
	in := labtest.Install(b)
	profile := in.Jupyter
	profile.KernelDir = filepath.Join(b.TempDir(), "kernels", "gonb")
	path := []string{filepath.Dir(in.Tools.Goimports), filepath.Dir(in.Tools.Go.Path), os.Getenv("PATH")}
	spec, err := json.Marshal(map[string]any{
		"argv":         []string{in.Tools.GoNB, "-kernel", "{connection_file}", "-go_work=" + in.Dir},
		"display_name": "Go",
		"language":     "go",
		"env":          map[string]string{"PATH": strings.Join(path, ":")},
	})
	if err == nil {
		err = files.Write(filepath.Join(profile.KernelDir, "kernel.json"), spec)
	}
	if err != nil {
		b.Fatal(err)
	}
	return labtest.KernelOf(b, profile)
}
