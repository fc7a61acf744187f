#pragma once

#include "widgets/common/cards.h"
#include "widgets/forecaster.h"

namespace headroom {

/// Says in a sentence each what `auto` has chosen, and why. It hides while there is nothing to say.
class ChoiceList : public Card {
    Q_OBJECT

public:
    explicit ChoiceList(const Forecaster& forecaster);
};

} // namespace headroom
