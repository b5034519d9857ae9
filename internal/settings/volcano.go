package settings

// Volcano describes the site's Volcano install.
type Volcano struct {
	Schedulers   []string `json:"schedulers" doc:"The names that the Volcano scheduler runs under."`
	ExtraPlugins []string `json:"extraPlugins" doc:"Job plugins that this build of Volcano has beyond upstream's."`
	AlwaysSSH    bool     `json:"alwaysSSH" doc:"Add the ssh and svc plugins to every Volcano Job that can take them, not only to those that show ssh or MPI."`
}

func defaultVolcano() Volcano { return Volcano{Schedulers: []string{"volcano"}} }
