package settings

// MPI describes the site's MPI Operator.
type MPI struct {
	GangScheduling bool `json:"gangScheduling" doc:"Whether the MPI Operator runs with --gang-scheduling."`
}

func defaultMPI() MPI { return MPI{} }
