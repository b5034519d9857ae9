// Package settings holds the facts about a site that rules cannot read from a manifest.
package settings

// Settings is the "settings" section of the config.
type Settings struct {
	Volcano   Volcano   `json:"volcano"`
	MPI       MPI       `json:"mpi"`
	Kueue     Kueue     `json:"kueue"`
	Ascend    Ascend    `json:"ascend"`
	Slingshot Slingshot `json:"slingshot"`
}

// Default returns the settings that hold where the config is silent.
func Default() Settings {
	return Settings{Volcano: defaultVolcano(), MPI: defaultMPI(), Kueue: defaultKueue(), Ascend: defaultAscend(), Slingshot: defaultSlingshot()}
}
