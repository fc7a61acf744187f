#include "widgets/labelling/tools/tool.h"

namespace headroom {

void ToolContext::setActiveClass(int index)
{
    const int earlier = std::exchange(m_activeClass, index);
    if (earlier != index)
        emit activeClassChanged();
}

Pick ToolContext::selection() const
{
    if (!m_selected || m_labels.editor() == nullptr)
        return {};
    const std::vector<Instance>& all =
        m_selectsProposal ? editor().proposals().instances : editor().objects();
    const auto found = std::ranges::find_if(all, [&](const Instance& each) {
        return m_selectsProposal ? placeOf(each) == placeOf(*m_selected)
                                 : each.parts().id == m_selected->parts().id;
    });
    return found == all.end() ? Pick() : Pick{static_cast<int>(found - all.begin()), m_selectsProposal};
}

void ToolContext::select(Pick pick)
{
    m_selected = pick.isValid() ? std::optional(m_layer.at(pick)) : std::nullopt;
    m_selectsProposal = pick.isProposal;
    m_layer.setSelection(pick);
}

int ToolContext::add(Instance object) const
{
    int index = -1;
    object.classIndex = m_activeClass;
    m_labels.edit([&](LabelEditor& editor) { index = editor.add(object); });
    return index;
}

void ToolContext::store(Pick pick, const Instance& changed)
{
    int index = -1;
    m_labels.edit([&](LabelEditor& editor) {
        index = pick.isProposal ? editor.accept(pick.index, changed) : editor.replace(pick.index, changed);
    });
    select({index});
}

void ToolContext::discard(Pick pick)
{
    if (!pick.isValid())
        return;
    if (pick == selection())
        select({});
    m_labels.edit([&](LabelEditor& editor) {
        pick.isProposal ? editor.reject(pick.index) : editor.remove(pick.index);
    });
}

} // namespace headroom
