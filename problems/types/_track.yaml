title: Structs, methods and interfaces
blurb: Make types of your own, and fit them into code that has never heard of them.
course: Go
order: 160
