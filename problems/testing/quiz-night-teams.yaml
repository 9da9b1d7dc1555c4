title: Teams for quiz night
kind: write-tests
difficulty: medium
par: 157
order: 50
added: 2026-12-31
tags: [testing, properties, slices]
statement: |
  On quiz night the players are numbered from 1 to `players`, and `Teams(players, tables)` shares them out. It returns a
  list of players for each table. `players` is 0 or more, and `tables` is 1 or more.

  - There are exactly `tables` lists, even if some are empty because there are fewer players than tables, or none at all.
  - Every player is in exactly one list, once, and no other number is in any.
  - The longest list has at most one player more than the shortest, however many are left over from an even split.

  Nothing else is promised: not who sits with whom, nor in what order, nor which tables get the extra players, nor whether an empty
  list is `nil`, nor that two calls agree. `Teams(5, 2)` may give `[[1 3 5] [2 4]]`, or `[[4 1] [5 2 3]]`.

  Write tests that pass on every correct version, and fail on every faulty one. You cannot write down the answer to expect,
  so check the *properties* that every right answer has. Once you have such a check, one more pair of arguments costs
  nothing. No bug here needs more than 10 players or 5 tables to show itself, but some show only for a few such pairs.
hints:
  - Write one function that checks the three rules for any `players` and `tables`, and call it from two nested loops.
  - Counting the players is not enough, and nor is adding them up. Put all the lists together and sort them, and you know exactly what to expect.
  - Compare the longest list with the shortest, not each with its neighbour or with the first. Start your loops at 0 players and 1 table.
signature: func Teams(players, tables int) [][]int
starter: |
  func TestTeams(t *testing.T) {
  	if teams := Teams(5, 2); len(teams) != 2 {
  		t.Errorf("Teams(5, 2) = %v, want 2 lists", teams)
  	}
  }
correct:
  - why: Deals the players out like cards.
    code: |
      func Teams(players, tables int) [][]int {
        teams := make([][]int, tables)
        for i := range players {
          teams[i%tables] = append(teams[i%tables], i+1)
        }
        return teams
      }
  - why: Draws lots for the players and for the tables.
    code: |
      func Teams(players, tables int) [][]int {
        teams, drawn := make([][]int, tables), rand.Perm(players)
        for i, table := range rand.Perm(tables) {
          teams[table] = []int{}
          for _, player := range drawn[i*players/tables : (i+1)*players/tables] {
            teams[table] = append(teams[table], player+1)
          }
        }
        return teams
      }
  - why: Fills the tables from the last, with the highest numbers first.
    code: |
      func Teams(players, tables int) [][]int {
        teams := make([][]int, tables)
        for i := range players {
          table := tables - 1 - i%tables
          teams[table] = append(teams[table], players-i)
        }
        return teams
      }
bugs:
  - {why: Sends home those who are left over., replace: range players, with: range players - players%tables}
  - {why: Leaves out the empty tables., replace: 'make([][]int, tables)', with: 'make([][]int, min(tables, cmp.Or(players, tables)))'}
  - why: Puts all who are left over at one table.
    replace: 'teams[i%tables] = append(teams[i%tables], i+1)'
    with: 'at := i % tables; if i >= players-players%tables { at = 0 }; teams[at] = append(teams[at], i+1)'
  - {why: Seats one player twice in place of another., replace: 'return teams', with: 'if players > 1 { teams[1%tables][1/tables] = 1 }; return teams'}
hidden:
  - {why: Has no tables when nobody comes., replace: 'return teams', with: 'if players == 0 { return nil }; return teams'}
  - {why: Seats nobody when there is only one table., replace: 'return teams', with: 'if tables == 1 { teams[0] = nil }; return teams'}
  - {why: Adds a spare table when there is one player for each., replace: 'return teams', with: 'if players == tables { teams = append(teams, nil) }; return teams'}
  - {why: Fills a spare seat with a player who has one already., replace: 'return teams', with: 'if players%tables > 0 { teams[players%tables] = append(teams[players%tables], 1) }; return teams'}
  - {why: Fills a spare seat with a zero., replace: 'return teams', with: 'if players%tables > 0 { teams[players%tables] = append(teams[players%tables], 0) }; return teams'}
  - {why: Gives the last player a number that is too high., replace: 'i+1)', with: 'i+1+(i+1)/players)'}
  - {why: Numbers the first player 0., replace: 'i+1)', with: 'i+min(i, 1))'}
  - {why: Seats the wrong players though their numbers add up., replace: 'return teams', with: 'if players > 3 { teams[0][0] = 2; teams[3%tables][3/tables] = 3 }; return teams'}
  - why: Makes a long and a short list with one of middling length between them.
    replace: 'return teams'
    with: 'if tables > 2 && players > 0 && players%tables == 0 { teams[0] = append(teams[0], teams[2][0]); teams[2] = teams[2][1:] }; return teams'
  - why: Makes one list too short though none is too long.
    replace: 'return teams'
    with: 'if at := players % tables; at > 0 && at < tables-1 && players > tables { teams[at] = append(teams[at], teams[at+1][0]); teams[at+1] = teams[at+1][1:] }; return teams'
reference: |
  func TestTheThreeRules(t *testing.T) {
    for n := range 55 {
      players, tables := n/5, 1+n%5
      teams, seen := Teams(players, tables), map[int]bool{}
      for _, team := range teams {
        if len(team) < players/tables || len(team) > (players+tables-1)/tables {
          t.Fatalf("%v is uneven", teams)
        }
        for _, player := range team {
          if player < 1 || player > players || seen[player] {
            t.Fatalf("%v has a %d too many", teams, player)
          }
          seen[player] = true
        }
      }
      if len(teams) != tables || len(seen) != players {
        t.Fatalf("Teams(%d, %d) = %v", players, tables, teams)
      }
    }
  }
solutions:
  accepted:
    - |
      func TestTeams(t *testing.T) {
        var everyone []int
        for players := range 11 {
          for tables := 1; tables <= 5; tables++ {
            teams := Teams(players, tables)
            if len(teams) != tables {
              t.Fatalf("Teams(%d, %d) has %d lists", players, tables, len(teams))
            }
            var seated, sizes []int
            for _, team := range teams {
              seated = append(seated, team...)
              sizes = append(sizes, len(team))
            }
            slices.Sort(seated)
            if !slices.Equal(seated, everyone) || slices.Max(sizes)-slices.Min(sizes) > 1 {
              t.Fatalf("Teams(%d, %d) = %v", players, tables, teams)
            }
          }
          everyone = append(everyone, players+1)
        }
      }
  rejected:
    - why: Expects one particular answer, and so fails other correct versions.
      code: |
        func TestTeams(t *testing.T) {
          for n := range 55 {
            players, tables := n/5, 1+n%5
            want := make([][]int, tables)
            for i := range players {
              want[i%tables] = append(want[i%tables], i+1)
            }
            if !slices.EqualFunc(Teams(players, tables), want, slices.Equal[[]int]) {
              t.Fatal(players, tables)
            }
          }
        }
    - why: Counts the players, but does not look at who they are.
      code: |
        func TestTeams(t *testing.T) {
          for n := range 55 {
            players, tables := n/5, 1+n%5
            teams, shortest, longest := Teams(players, tables), players, 0
            for _, team := range teams {
              shortest, longest = min(shortest, len(team)), max(longest, len(team))
            }
            if len(teams) != tables || len(slices.Concat(teams...)) != players || longest-shortest > 1 {
              t.Fatal(players, tables)
            }
          }
        }
