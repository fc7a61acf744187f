#pragma once

#include "core/base/numbers.h"

#include <QFileDevice>

#include <functional>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace headroom::onnx {

using Name = std::string; ///< Of a value in the graph.
using Names = std::vector<Name>;
using Ints = std::vector<std::int64_t>;

/// As ONNX numbers them.
enum class Type : std::uint8_t { Float = 1, Int64 = 7, Bool = 9 };

using Dimension = std::variant<std::int64_t, std::string>; ///< A size, or the name of one that varies.

struct Subgraph {
    std::string message;
};
using Attributes = std::map<std::string, std::variant<std::int64_t, float, std::string, Ints, Subgraph>>;

/// An ONNX file of opset 17, put together an operator at a time.
class Model {
public:
    /// Writes the bytes of the weights of this name.
    using WeightWriter = std::function<void(const Name& name)>;

    Name input(const Name& name, const std::vector<Dimension>& shape);
    void output(const Name& name, const Name& value, Type type, const std::vector<Dimension>& shape);
    void describe(const std::string& key, const std::string& value) { m_metadata[key] = value; }

    /// Floats that are only fetched when the file is written.
    Name weights(const Name& name, const Ints& shape);
    Name floats(const std::vector<float>& values, const Ints& shape);
    Name scalar(float value) { return floats({value}, {}); }
    Name ints(const Ints& values) { return constant(Type::Int64, values, {std::ssize(values)}); }
    Name integer(std::int64_t value) { return constant(Type::Int64, Ints{value}, {}); }

    Names apply(const std::string& type, const Names& inputs, const Attributes& attributes, int outputs);
    Name apply(const std::string& type, const Names& inputs, const Attributes& attributes = {})
    {
        return apply(type, inputs, attributes, 1).front();
    }
    /// Passes floats through `step` so many times.
    Names repeat(int rounds, const Names& start, const std::function<Names(const Names&)>& step);

    /// Throws Error, also past the 2 GiB that the format allows.
    void write(QFileDevice& file, const WeightWriter& writeWeights) const;

private:
    template <typename T>
    Name constant(Type type, const std::vector<T>& values, const Ints& shape)
    {
        return constant(type,
                        std::string(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)),
                        shape);
    }
    Name constant(Type type, const std::string& bytes, const Ints& shape);
    Name newName(const std::string& stem);

    std::string m_graph; // the fields of a GraphProto, but for its initializers
    std::map<std::tuple<Type, Ints, std::string>, Name> m_constants;
    std::map<Name, Ints> m_weights;
    std::map<std::string, std::string> m_metadata;
    int m_names = 0;
};

} // namespace headroom::onnx
