# Runs an unmodified Ruby player, and speaks the protocol for it: requests on descriptor 3, and replies on 4.
require 'json'

# Names that the original players' Ruby 1.8 had.
class Array
  alias choice sample unless method_defined?(:choice)
end
%i[Fixnum Bignum].each { |name| Object.const_set(name, Integer) unless Object.const_defined?(name) }

module BattleshipHost
  NOTIFICATIONS = %w[new_game target_result enemy_targeting game_over].freeze
  REQUIRED = (%w[carrier battleship destroyer submarine patrolship].map { |ship| "#{ship}_placement" } + ['next_target']).freeze
  # Which parameter of a call is a symbol in Ruby.
  SYMBOL_AT = { 'target_result' => 2, 'game_over' => 0 }.freeze
  REQUESTS = IO.new(3, 'rb:UTF-8')
  REPLIES = IO.new(4, 'wb:UTF-8').tap { |replies| replies.sync = true }

  module_function

  def main_file(path)
    return path unless File.directory?(path)

    name = File.basename(path).sub(/[-_]v?\d[\w.]*\z/, '')
    lib = File.join(path, 'lib')
    names = [File.basename(path), name] + (File.directory?(lib) ? Dir.children(lib).sort : [])
    names.map { |each| File.join(lib, each, "#{each}.rb") }.find { |file| File.file?(file) } ||
      raise(LoadError, "a player folder must hold lib/#{name}/#{name}.rb")
  end

  def player_class(file)
    name = File.basename(file, '.rb').delete('^a-zA-Z0-9').downcase
    classes = ObjectSpace.each_object(Class).select { |each| each.method_defined?(:next_target) && each.name }
    ["#{name}::#{name}", name].each do |wanted|
      found = classes.find { |each| each.name.downcase == wanted }
      return found if found
    end
    classes.max_by { |each| each.ancestors.size } || raise(NameError, "#{File.basename(file)} defines no class with a public next_target")
  end

  def load_player(path)
    file = main_file(path)
    folder = File.dirname(file)
    parent = File.dirname(folder)
    # Only a player's own lib comes before Ruby's library. Any other folder may hold a bot called set.rb or json.rb.
    $LOAD_PATH.push(folder)
    if File.basename(folder) == File.basename(file, '.rb')
      File.basename(parent) == 'lib' ? $LOAD_PATH.unshift(parent) : $LOAD_PATH.push(parent)
    end
    require file
    player = player_class(file).new
    missing = REQUIRED.reject { |call| player.respond_to?(call) }
    raise NameError, "the class lacks #{missing.join(', ')}" unless missing.empty?

    player
  end

  def answer(player, call, params)
    at = SYMBOL_AT[call]
    params[at] = params[at]&.to_sym if at
    return nil unless player.respond_to?(call)

    result = player.__send__(call, *params)
    return nil if result.nil? || NOTIFICATIONS.include?(call)

    return result if result.is_a?(Integer)

    result.is_a?(String) ? text(result) : [text(result.inspect)]
  end

  def text(string)
    string.dup.force_encoding('UTF-8').scrub[0, 1000]
  end

  # Players overflow the stack and have syntax errors, and neither is a StandardError.
  def reply(id)
    body = begin
      { 'result' => yield }
    rescue SystemExit
      raise
    rescue Exception => e
      place = e.backtrace&.find { |line| !line.start_with?(__FILE__, '<internal') }&.slice(%r{[^/]+:\d+})
      { 'error' => { 'code' => -32_000, 'message' => text("#{e.class}: #{text(e.message).lines.first&.strip}#{" (#{place})" if place}") } }
    end
    REPLIES.write("#{JSON.generate({ 'jsonrpc' => '2.0', 'id' => id }.merge(body))}\n")
  end

  def serve(path)
    player = nil
    reply(0) { (player = load_player(path)) && nil }
    while (line = REQUESTS.gets)
      request = JSON.parse(line)
      reply(request['id']) { answer(player, request['method'], request['params']) }
    end
  end
end

$stdout.sync = true
BattleshipHost.serve(ARGV.shift)
