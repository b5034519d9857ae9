package settings

// Kueue describes the site's Kueue install.
type Kueue struct{}

func defaultKueue() Kueue { return Kueue{} }
