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

  def main_file(path, title)
    return path unless File.directory?(path)

    name = title.sub(/[-_]v?\d[\w.]*\z/, '')
    lib = File.join(path, 'lib')
    names = [title, name] + (File.directory?(lib) ? Dir.children(lib).sort : [])
    names.map { |each| File.join(lib, each, "#{each}.rb") }.find { |file| File.file?(file) } ||
      raise(LoadError, "a player folder must hold lib/#{name}/#{name}.rb")
  end

  def unpack(gem, folder)
    require 'fileutils'
    require 'rubygems/package'
    # Only the files are wanted, and today's RubyGems refuses the metadata of some old gems.
    File.open(gem, 'rb') do |io|
      Gem::Package::TarReader.new(io).seek('data.tar.gz') { |data| Gem::Package.new(gem).extract_tar_gz(data, folder) }
    end
    raise LoadError, 'it holds no lib folder' unless File.directory?(File.join(folder, 'lib'))

    Dir.chdir(folder)
  rescue StandardError, LoadError => e
    raise LoadError, "#{File.basename(gem)} is not a gem that can be unpacked: #{e.message}"
  end

  def constant(scope, name)
    found = scope.constants(false).find { |each| each.to_s.downcase == name }
    scope.const_get(found, false) if found
  end

  def player_class(file)
    name = File.basename(file, '.rb').delete('^a-zA-Z0-9').downcase
    outer = constant(Object, name)
    # The constant comes first, since it may be another name for a class.
    named = [outer.is_a?(Module) && constant(outer, name), outer].grep(Class)
    others = ObjectSpace.each_object(Class).select(&:name)
    %i[next_target act].each do |call|
      plays = ->(each) { each.method_defined?(call) }
      found = named.find(&plays) || others.select(&plays).max_by { |each| each.ancestors.size }
      return found if found
    end
    raise NameError, "#{File.basename(file)} defines no class with a public next_target, or act"
  end

  def protocol_of(player)
    player.respond_to?(:act) && !player.respond_to?(:next_target) ? 2 : 1
  end

  def load_player(path, scratch)
    unpack(path, scratch) if scratch
    file = main_file(scratch || path, File.basename(path, '.gem'))
    folder = File.dirname(file)
    parent = File.dirname(folder)
    # Only a player's own lib comes before Ruby's library. Any other folder may hold a bot called set.rb or json.rb.
    $LOAD_PATH.push(folder)
    if File.basename(folder) == File.basename(file, '.rb')
      File.basename(parent) == 'lib' ? $LOAD_PATH.unshift(parent) : $LOAD_PATH.push(parent)
    end
    root = File.basename(parent) == 'lib' ? File.dirname(parent) : folder
    if File.exist?(File.join(root, 'Battleship.Rakefile'))
      require_relative 'ruby18'
      Ruby18.translate_under(root)
    end
    srand(Integer(ENV.fetch('BATTLESHIP_SEED')))
    require file
    player = player_class(file).new
    missing = REQUIRED.reject { |call| player.respond_to?(call) }
    raise NameError, "the class lacks #{missing.join(', ')}" unless missing.empty? || protocol_of(player) == 2

    player
  end

  def answer(player, call, params)
    at = SYMBOL_AT[call]
    params[at] = params[at]&.to_sym if at
    result = player.__send__(call, *params)
    return nil if result.nil? || NOTIFICATIONS.include?(call)

    return result if result.is_a?(Integer) || protocol_of(player) == 2

    result.is_a?(String) ? text(result) : [text(result.inspect)]
  end

  def text(string)
    string.dup.force_encoding('UTF-8').scrub[0, 1000]
  end

  # The reply has room for one line, so the whole trace is printed, and goes to the log.
  def describe(error)
    trace = (error.backtrace || []).reject { |line| line.start_with?(__dir__, '<internal') }
    # A recursion would otherwise bury where it began.
    trace = trace.chunk_while(&:==).map { |same| same.one? ? same[0] : "#{same[0]} (#{same.size} times)" }
    STDOUT.puts("#{error.class}: #{text(error.message)}", *trace.first(200).map { |line| "    from #{text(line)}" })
    place = trace.first&.slice(%r{[^/]+:\d+})
    text("#{error.class}: #{text(error.message).lines.first&.strip}#{" (#{place})" if place}")
  end

  def send_reply(id, field, value)
    REPLIES.write(%({"jsonrpc":"2.0","id":#{id},"#{field}":#{value.nil? ? 'null' : JSON.generate(value)}}\n))
  end

  # Players overflow the stack and have syntax errors, and neither is a StandardError.
  def reply(id)
    send_reply(id, :result, yield)
  rescue SystemExit
    raise
  rescue Exception => e
    send_reply(id, :error, { code: -32_000, message: describe(e) })
  end

  def serve(path, scratch = nil)
    player = nil
    reply(0) { { protocol: protocol_of(player = load_player(path, scratch)) } }
    while (line = REQUESTS.gets)
      id, call, params = JSON.parse(line, symbolize_names: true).values_at(:id, :method, :params)
      next send_reply(id, :error, { code: -32_601, message: 'Method not found' }) unless player.respond_to?(call)

      reply(id) { answer(player, call, params) }
    end
  end
end

$stdout.sync = true
BattleshipHost.serve(*ARGV.shift(2))
