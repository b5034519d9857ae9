package lint

// Rewrite is a file before and after its edits.
type Rewrite struct {
	Name          string
	Before, After []byte
}
