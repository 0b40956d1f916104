module github.com/pathlab-go/pathlab/bench

go 1.26.0

replace github.com/pathlab-go/pathlab => ../

require (
	github.com/pathlab-go/pathlab v0.0.0
	golang.org/x/sys v0.48.0
	gonum.org/v1/gonum v0.17.0
)

require (
	github.com/paulmach/orb v0.1.3 // indirect
	github.com/paulmach/osm v0.8.0 // indirect
	golang.org/x/text v0.42.0 // indirect
)
