title: The greenhouse stays dry
difficulty: easy
par: 83
order: 10
tags: [debugging, structs, slices]
added: 2026-12-31
statement: |
  > **Bug report.** The watering robot goes round, the can comes back empty, and the robot says that no plant is
  > thirsty. Yet every pot is as dry as before.

  The code in the editor has one bug. Run it, press **Step through** beside a test that fails, and watch for the
  moment when it goes wrong. Then mend it, or rewrite it if you prefer.

  `Water(plants, can)` starts with `can` drops of water, and visits the plants in order.

  - A plant is thirsty while it `Has` less than it `Needs`. Pour until it has just enough, or the can is empty.
  - Record that in its `Has`, **in the caller's slice**. Change nothing else: a plant with too much keeps it.
  - Return the drops that are left, and the number of plants that are still thirsty.

  There are 0 to 50 plants. `can`, `Has` and `Needs` are each from 0 to $10^{18}$.

  With 5 drops, the plants `{1, 4}, {9, 2}, {0, 6}` become `{4, 4}, {9, 2}, {2, 6}`. No drop is left, and one plant
  is thirsty. The tests show those two results, and then the plants.
hints:
  - Step past `plant.Has += pour`. Which value turns amber? Does anything in `plants` change?
  - The second variable of a `range` loop is a copy of the element, and so is any variable that you assign it to.
  - Range over the indexes, and write to `plants[i].Has`, or through the pointer `&plants[i]`.
provided: |
  type Plant struct {
    Has, Needs int
  }
signature: func Water(plants []Plant, can int) (left, thirsty int)
starter: &starter |
  func Water(plants []Plant, can int) (left, thirsty int) {
  	left = can
  	for _, plant := range plants {
  		if plant.Has >= plant.Needs {
  			continue
  		}
  		pour := min(plant.Needs-plant.Has, left)
  		plant.Has += pour
  		left -= pour
  		if plant.Has < plant.Needs {
  			thirsty++
  		}
  	}
  	return left, thirsty
  }
changes: [plants]
tests:
  - name: nobody needs water
    args: [[[3, 3], [5, 2]], 4]
    want: [4, 0, [[3, 3], [5, 2]]]
  - name: one dry plant
    args: [[[0, 3]], 3]
    want: [0, 0, [[3, 3]]]
  - name: the can runs out
    args: [[[1, 4], [9, 2], [0, 6]], 5]
    want: [0, 1, [[4, 4], [9, 2], [2, 6]]]
hidden:
  - args: [[], 7]
  - args: [[], 0]
  - args: [[[0, 1], [0, 0], [2, 2], [3, 1], [4, 5]], 0]
  - args: [[[1, 3], [1, 3], [1, 3], [1, 3], [3, 3]], 4]
  - args: [[[0, 9], [0, 1], [7, 1], [0, 2]], 3]
  - args: [[[0, 2], [5, 6]], 10]
  - args: [[[1, 1e18], [1e18, 0], [999999999999999999, 1e18], [999999999999999999, 1e18]], 1e18]
valid:
  - edge.In(len(plants), 0, 50)
  - edge.In(can, 0, 1e18)
  - edge.AllIn(edge.Of(len(plants), func(i int) int { return plants[i].Has }), 0, 1e18)
  - edge.AllIn(edge.Of(len(plants), func(i int) int { return plants[i].Needs }), 0, 1e18)
large:
  the greatest thirst: slices.Repeat([]Plant{{0, 1e18}}, 50), 1e18
  ten that need more than an int holds: slices.Repeat([]Plant{{0, 1e18}}, 10), 1e18 - 1
  a drop for each: slices.Repeat([]Plant{{1e18 - 1, 1e18}}, 50), 51
generate: |
  func Generate(r *rand.Rand) (plants []Plant, can int) {
    most := edge.Pick[int](r, 5, 20, 1e18)
    for range edge.Size(r, 0, 50) {
      plants = append(plants, Plant{edge.Int(r, 0, most), edge.Int(r, 0, most)})
    }
    return plants, edge.Int(r, 0, min(4*most, 1e18))
  }
cases: 50
reference: |
  func Water(plants []Plant, can int) (left, thirsty int) {
    for i, p := range plants {
      switch lack := p.Needs - p.Has; {
      case lack > can:
        plants[i].Has, can = p.Has+can, 0
        thirsty++
      case lack > 0:
        plants[i].Has, can = p.Needs, can-lack
      }
    }
    return can, thirsty
  }
solutions:
  accepted:
    - |
      func Water(plants []Plant, can int) (left, thirsty int) {
        left = can
        for i := range plants {
          plant := &plants[i]
          if plant.Has >= plant.Needs {
            continue
          }
          pour := min(plant.Needs-plant.Has, left)
          plant.Has += pour
          left -= pour
          if plant.Has < plant.Needs {
            thirsty++
          }
        }
        return left, thirsty
      }
  rejected:
    - why: The starter, which waters a copy of each plant.
      verdict: wrong_answer
      code: *starter
    - why: Waters the real plant, but asks the copy whether it is still thirsty.
      verdict: wrong_answer
      code: |
        func Water(plants []Plant, can int) (left, thirsty int) {
          left = can
          for i, plant := range plants {
            if plant.Has >= plant.Needs {
              continue
            }
            pour := min(plant.Needs-plant.Has, left)
            plants[i].Has += pour
            left -= pour
            if plant.Has < plant.Needs {
              thirsty++
            }
          }
          return left, thirsty
        }
    - why: Stops counting the thirsty once the can is empty.
      verdict: wrong_answer
      code: |
        func Water(plants []Plant, can int) (left, thirsty int) {
          left = can
          for i := range plants {
            plant := &plants[i]
            if plant.Has >= plant.Needs {
              continue
            }
            pour := min(plant.Needs-plant.Has, left)
            plant.Has += pour
            left -= pour
            if plant.Has < plant.Needs {
              thirsty++
              break
            }
          }
          return left, thirsty
        }
