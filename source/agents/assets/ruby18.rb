# Lets a player that was written for Ruby 1.8 run unmodified, by translating its own files as they load.
require 'ripper'
require 'yaml'

module Ruby18
  # A `when` whose values end in a colon, where Ruby now wants `then`.
  WHEN_COLON = /^([ \t]*when\b(?:"[^"\n]*"|'[^'\n]*'|::|:(?=\S)|\?:|[^:"'#\n])+):(?=\s)/.freeze

  # A character was an integer. Only the files that say `using` see this, so Ruby's own library is unharmed.
  refine String do
    def [](*where)
      where.size == 1 && where[0].is_a?(Integer) ? getbyte(where[0]) : super
    end

    def []=(*where, value)
      where.size == 1 && where[0].is_a?(Integer) && value.is_a?(Integer) ? setbyte(where[0], value) : super
    end
  end

  # Players call this for a fresh start, which would throw the run's seed away.
  module KeepSeed
    def srand(seed = rand(2**31))
      super(seed)
    end
  end

  def self.translate(code)
    code = code.gsub(WHEN_COLON, '\1 then') unless Ripper.sexp(code)
    tokens = Ripper.lex(code).select { |_, type, token| type == :on_CHAR && token.size == 2 }
    lines = code.lines
    tokens.reverse_each do |(line, column), _, token|
      lines[line - 1] = lines[line - 1].b.tap { |text| text[column, 2] = token[1].ord.to_s }.force_encoding('UTF-8')
    end
    # On a line 0 of its own, so that line numbers stay as they are.
    "using Ruby18\n#{lines.join}"
  end

  def self.translate_under(root)
    prefix = File.join(File.realpath(root), '')
    RubyVM::InstructionSequence.define_singleton_method(:load_iseq) do |path|
      next unless File.realpath(path).start_with?(prefix)

      compile(Ruby18.translate(File.read(path, encoding: 'BOM|UTF-8').scrub), path, path, 0)
    end
    File.singleton_class.alias_method(:exists?, :exist?)
    YAML.singleton_class.alias_method(:load_file, :unsafe_load_file) if YAML.respond_to?(:unsafe_load_file)
    Kernel.singleton_class.prepend(KeepSeed)
    Object.include(KeepSeed)
  end
end
