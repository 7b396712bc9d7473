# A Battleship bot. It fires at random, then next to its hits. You may print.
# rand and shuffle are seeded from BATTLESHIP_SEED, so a run with --seed can be repeated.
class Starter
  ROWS = ('A'..'J').to_a

  # One instance plays a whole match, so reset here whatever belongs to one game.
  def new_game(opponent_name)
    @untried = ROWS.product((1..10).to_a).map(&:join).shuffle
    @free_rows = ROWS.shuffle
  end

  def carrier_placement; place(5); end
  def battleship_placement; place(4); end
  def destroyer_placement; place(3); end
  def submarine_placement; place(3); end
  def patrolship_placement; place(2); end

  def next_target
    @untried.shift
  end

  # ship_sunk is nil, or a symbol such as :carrier.
  def target_result(coordinates, was_hit, ship_sunk)
    return if !was_hit || ship_sunk

    @untried = @untried.partition { |cell| distance(cell, coordinates) == 1 }.flatten
  end

  def enemy_targeting(coordinates); end

  # result is :victory, :defeat or :disqualified.
  def game_over(result, disqualification_reason = nil); end

  private

  # Each ship has a row to itself, so none can overlap.
  def place(length)
    "#{@free_rows.pop}#{rand(1..(11 - length))} horizontal"
  end

  def distance(one, other)
    (one.ord - other.ord).abs + (one[1..-1].to_i - other[1..-1].to_i).abs
  end
end
