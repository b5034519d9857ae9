package settings

// Ascend describes the site's Ascend install.
type Ascend struct{}

func defaultAscend() Ascend { return Ascend{} }
