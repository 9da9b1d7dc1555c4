title: Writing tests
blurb: The code is written, and some of it is wrong. Write the tests that tell which.
course: Go at work
order: 200
