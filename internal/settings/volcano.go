package settings

// Volcano describes the site's Volcano install.
type Volcano struct {
	Schedulers []string `json:"schedulers" doc:"The names that the Volcano scheduler runs under."`
}

func defaultVolcano() Volcano { return Volcano{Schedulers: []string{"volcano"}} }
