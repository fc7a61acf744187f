// Collects an evaluation's predictions into a Review, as they come.

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/review/kept_mask.h"
#include "core/review/review.h"

#include <QStandardPaths>

namespace headroom {
namespace {

/// The folder is in the user's cache directory, since /tmp may be in memory. It is deleted with the review.
std::shared_ptr<QTemporaryDir> makeMaskFolder()
{
    const QString caches =
        QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/headroom";
    const bool hasCaches = QDir().mkpath(caches);
    auto folder = hasCaches ? std::make_shared<QTemporaryDir>(caches + "/review") : nullptr;
    if (!folder || !folder->isValid())
        folder = std::make_shared<QTemporaryDir>();
    if (!folder->isValid())
        throw Error(fill(Tr::tr("There is no place for temporary files: %1"), folder->errorString()));
    return folder;
}

void addCase(Review& review, int sample, const Annotations& groundTruth, Prediction prediction)
{
    ReviewCase& reviewed =
        review.cases.emplace_back(ReviewCase{sample, prediction.labels, prediction.confidence});
    reviewed.predicted.mask.release();
    review.reviewer->judge(reviewed, review.dataset->samples[sample], groundTruth, prediction, review.curves);
    if (prediction.labels.mask.empty())
        return;
    if (!review.masks)
        review.masks = makeMaskFolder();
    keepMask(*review.masks, sample, prediction.labels.mask, prediction.percents);
}

} // namespace

Review review(const ModelChoice& choice, const Subset& subset, const ProgressMonitor& monitor)
{
    const Evaluator evaluator = Evaluator::prepare(choice, subset, monitor);
    const Recipe& recipe = evaluator.trainingRun.recipe;
    Review review{.run = evaluator.trainingRun,
                  .dataset = evaluator.dataset,
                  .reviewer = recipe.task().createReviewer(recipe),
                  .curves = Reviewer::Curves(recipe.profile.classes.size())};
    review.evaluation = evaluator.run(choice, monitor, std::bind_front(addCase, std::ref(review)));
    if (recipe.labels().hasRegions)
        review = review.withMinArea(recipe.task().filterOf(recipe).minArea);
    // A network that has diverged predicts NaN, which cannot be sorted.
    for (ReviewCase& reviewed : review.cases)
        reviewed.errorScore =
            std::isnan(reviewed.errorScore) ? std::numeric_limits<double>::max() : reviewed.errorScore;
    std::ranges::stable_sort(review.cases, std::greater(), &ReviewCase::errorScore);
    return review;
}

} // namespace headroom
