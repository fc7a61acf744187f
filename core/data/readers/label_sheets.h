#pragma once

#include "core/data/readers/image_finder.h"
#include "core/data/readers/reader.h"

namespace headroom {

/// The boxes or poses of one image, as a label file has them.
struct Sheet {
    QString file;               ///< The label file, within the listing.
    int image = 0;              ///< An index in the listing's images.
    std::optional<Split> split; ///< Empty to go by the image's folders.
    cv::Size declaredSize;      ///< Empty if the file does not say.
    bool isInShares = false;    ///< Of the image's sides, rather than in pixels.
    Boxes boxes;
    Poses poses;
};

/// What the formats for boxes and poses have in common. A reader adds sheets, and this checks them against
/// the images.
class LabelSheets {
public:
    explicit LabelSheets(const ReadRequest& request);

    const ImageFinder& finder() const { return m_finder; }
    /// For its problems and class ids.
    Dataset& dataset() { return m_dataset; }
    std::vector<Sheet>& sheets() { return m_sheets; }

    /// The index of a class, which is added if it is new.
    int classNamed(const QString& name);
    /// Puts the classes in this order. `less` compares their indices so far.
    void sortClasses(const std::function<bool(int, int)>& less);
    void report(Problem::Severity severity, const QString& file, const QString& message);

    /// The indices of the images that no sheet is for.
    std::vector<int> unlabelledImages() const;
    /// Takes the splits from folders of images, and from files that name an image on each line. If one of
    /// them is for training, an image that is in none is left out.
    void applySplits(const std::vector<std::pair<QString, Split>>& places);
    /// The files such as train.txt and val.txt.
    std::vector<std::pair<QString, Split>> splitLists() const;

    Dataset finish() &&;

private:
    std::vector<int> imagesIn(const QString& place);
    void addSample(const Sheet& sheet);
    bool isAsStored(const Sheet& sheet, const ImageRef& image);
    Boxes placed(const Sheet& sheet, const ImageRef& image, bool isAsStored);
    Boxes usable(Boxes boxes, const Sheet& sheet, const ImageRef& image);

    const ReadRequest& m_request;
    const Listing& m_listing;
    ImageFinder m_finder;
    Dataset m_dataset;
    std::vector<Sheet> m_sheets;
    QHash<QString, int> m_classes;
    QSet<int> m_unlisted;
    QStringList m_doubtfullyTurned;
};

/// A number with a decimal point or comma. Not a number if it is neither.
float numberIn(QString text);

/// The first and last bytes of a file, without the zeros of UTF-16: enough to tell its kind.
QByteArray glimpseOf(const QString& path);

} // namespace headroom
