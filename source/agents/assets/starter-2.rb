# A Battleship bot for any rules: a view in, an action out. It fires at random, then next to its hits.
# rand and shuffle are seeded from BATTLESHIP_SEED, so a run with --seed can be repeated. You may print.
class Starter
  def new_game(opponent_name); end

  # Give a { row:, column:, direction:, length: } for each of rules[:ships], or nil for a random fleet.
  def place(rules)
    nil
  end

  # Rows and columns count from 0. You may also return one of view[:legal][:moves], or a scan, and are then asked again.
  def act(view)
    targets = view[:legal][:targets]
    target = targets.find { |each| view[:sides][each[:seat]][:sunk].include?(false) } || targets.first
    marks = view[:sides][target[:seat]][:marks]
    best = target[:cells].shuffle.max_by(target[:shots]) { |cell| promise(marks, cell[:row], cell[:column]) }
    return { type: 'salvo', target: target[:seat], cells: best } if best.size > 1

    { type: 'shoot', target: target[:seat], cell: best.first }
  end

  # result is :victory, :defeat, :draw or :disqualified. The view shows every fleet.
  def game_over(result, disqualification_reason, view); end

  private

  def sight(marks, row, column)
    marks.dig(row, column, :sight) if row >= 0 && column >= 0
  end

  def promise(marks, row, column)
    return sight(marks, row, column) == 'ship' ? 2 : -1 if sight(marks, row, column)

    beside = [-1, 1].flat_map { |step| [sight(marks, row + step, column), sight(marks, row, column + step)] }
    beside.include?('hit') ? 1 : 0
  end
end
