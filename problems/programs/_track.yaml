title: Whole programs
blurb: Write func main. Read what comes in, however much there is, and print exactly what is wanted.
course: Go
order: 145
