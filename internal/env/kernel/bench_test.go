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
	for i, k := range kernels {
		if i > 0 {
			k.Run(fmt.Sprintf("import _ %q", course.Module+"/charts/gonb"))
		}
		k.Run(editedCell())
	}
	noGet.Run("%noautoget")

	times := make([][]time.Duration, len(kernels))
	for b.Loop() {
		for i, k := range kernels {
			result := k.Run(editedCell())
			if !slices.ContainsFunc(result.Outputs, func(o notebook.Output) bool { return o.Type == notebook.DisplayData }) {
				b.Fatalf("%s showed no figure", names[i])
			}
			times[i] = append(times[i], result.Duration)
		}
	}
	b.ReportMetric(0, "ns/op")
	for i, name := range names {
		b.ReportMetric(labtest.Quantile(times[i], 0.5).Seconds()*1000, name+"-ms")
		if i > 0 {
			b.ReportMetric(float64(labtest.Quantile(times[i], 0.5))/float64(labtest.Quantile(times[0], 0.5)), "x-"+name)
		}
	}
}

// editedCell spells out its imports, which stock GoNB needs.
func editedCell() string {
	imports := fmt.Sprintf("import (\n%q\n%q\n)\n", course.Module+"/charts", course.Module+"/pathkit")
	return imports + labtest.EditedChartCell()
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
