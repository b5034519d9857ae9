package settings

import (
	"fmt"
	"slices"
	"strings"
)

// Ascend describes the site's Ascend install.
type Ascend struct {
	Release AscendRelease `json:"release" doc:"The MindCluster release. With none set, only what fails on every release is an error."`
}

func defaultAscend() Ascend { return Ascend{} }

// AscendRelease is a release line of Huawei's MindCluster, or "" if the site has not said.
type AscendRelease string

// The release lines whose checks differ.
const (
	AscendV5   AscendRelease = "v5"
	AscendV6   AscendRelease = "v6"
	AscendV70  AscendRelease = "v7.0"
	AscendV71  AscendRelease = "v7.1"
	AscendV72  AscendRelease = "v7.2"
	AscendV73  AscendRelease = "v7.3"
	AscendV260 AscendRelease = "v26.0"
	AscendV261 AscendRelease = "v26.1"

	AscendOldest = AscendV5
	AscendNewest = AscendV261
)

var ascendReleases = []AscendRelease{AscendV5, AscendV6, AscendV70, AscendV71, AscendV72, AscendV73, AscendV260, AscendV261}

// Values lists the legal values, oldest first.
func (AscendRelease) Values() []string {
	values := make([]string, len(ascendReleases))
	for i, release := range ascendReleases {
		values[i] = string(release)
	}
	return values
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (r *AscendRelease) UnmarshalText(text []byte) error {
	release := AscendRelease(text)
	if release != "" && !slices.Contains(ascendReleases, release) {
		return fmt.Errorf("%q is not a MindCluster release; use one of %s", text, strings.Join(r.Values(), ", "))
	}
	*r = release
	return nil
}

// Within reports whether the release is set and lies between the two, inclusive.
func (r AscendRelease) Within(first, last AscendRelease) bool {
	i := slices.Index(ascendReleases, r)
	return slices.Index(ascendReleases, first) <= i && i <= slices.Index(ascendReleases, last)
}

// MayBeWithin is Within, and also true if no release is set.
func (r AscendRelease) MayBeWithin(first, last AscendRelease) bool {
	return r == "" || r.Within(first, last)
}
