package model

// Page asks for one part of a long list.
type Page struct {
	// Number counts from 1.
	Number, Size int
}

// Offset is how many items come before the page.
func (p Page) Offset() int { return (p.Number - 1) * p.Size }

// List is one page of items.
type List[T any] struct {
	Items []T
	// More says that there is a further page.
	More bool
}

// Fetch reads a page. It asks for one more item, to learn whether there is a further page.
func Fetch[T any](page Page, read func(offset, limit int) ([]T, error)) (List[T], error) {
	items, err := read(page.Offset(), page.Size+1)
	return List[T]{Items: items[:min(len(items), page.Size)], More: len(items) > page.Size}, err
}
