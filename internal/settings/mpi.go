package settings

// MPI describes the site's MPI Operator.
type MPI struct{}

func defaultMPI() MPI { return MPI{} }
