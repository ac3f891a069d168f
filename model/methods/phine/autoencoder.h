#pragma once

#include "model/learn/perceptron.h"
#include "model/methods/method.h"
#include "model/numeric/linear.h"

namespace gv {

struct AutoencoderOptions {
    float linkWeight = 1;
    float utilityWeight = 1;
    float attackerWeight = 0;
    float priorWeight = 0;
    /// Gives the decoder and the utility head the disclosed classes, so that the code need not carry them.
    bool usesSensitive = false;
    /// As the paper has it: texts get a class of their own, and the attacker's loss is maximised. Otherwise
    /// the attacker is pushed toward the class shares, which cannot overshoot into being reliably wrong.
    bool asInPaper = false;
    /// The deviation of noise on the codes, in training and in the release. Without it the encoder fools its
    /// attacker by moving the secret into faint directions, where a fresh attacker finds it.
    float noise = 0;
    int epochs = 200;
    float rate = 0.01F;
};

/// What the trained autoencoder needs to give other people their vectors.
struct GraphEncoder {
    /// `vectors` is the first stage's, for every node.
    Matrix operator()(const Network& network, const Matrix& vectors, Random secret) const;

    Scaler input;
    LinearMap first;
    Matrix second;
    Matrix expand;
    double noise = 0;
};

void fields(Fields& f, GraphEncoder& encoder);

/// PHINE's second stage, after APGE (Li et al.): a two-layer GCN encodes each node to 16 values, which a
/// linear layer expands to the 64 that are released.
class Autoencoder {
public:
    struct Losses {
        double link = 0;
        double utility = 0;
        double attacker = 0;
        double prior = 0;
        /// The weighted sum that the encoder descends.
        double total = 0;
    };

    Autoencoder(const TrainingView& view, const Network& network, const Matrix& vectors,
                const AutoencoderOptions& options, Random& random);

    void encode(Random& noise);
    /// For training, where noise need not be secret or new: it comes from a random place in a stock.
    void encodeQuickly(Random& random);
    /// Trains the attacker and the prior's discriminator on the latest codes.
    void trainAdversaries(Random& random);
    /// The losses at the latest codes, with the link loss on pairs drawn from `random`. Sets every gradient.
    Losses backward(Random random);
    /// All but the adversaries'.
    std::vector<Weights*> weights();
    std::vector<Weights*> adversaryWeights();
    Matrix release() const;
    GraphEncoder encoder(const Matrix& vectors) const;

private:
    /// A classifier on some nodes' codes.
    struct Head {
        Classes classes;
        Rows rows;
        Perceptron model;
    };

    Head makeHead(const Classes& classes, const Rows& rows, std::vector<Index> widths, Random& random) const;
    void encodeWithoutNoise();
    // The expansion is linear, so these two fold it in and never form the 64 values.
    /// Adds what the drawn pairs pull on these nodes.
    void addPulls(Index begin, Index end);
    double linkLoss(Random& random);
    double utilityLoss();
    double attackerLoss(Matrix& codeSlope, double& objective);
    double priorLoss(Matrix& codeSlope);

    const Network& _network;
    AutoencoderOptions _options;
    std::vector<Edge> _edges;
    Matrix _input;
    Matrix _disclosed;
    Weights _first;
    Weights _firstBias;
    Weights _second;
    /// Maps [code, disclosed classes] to the decoder's input.
    Weights _expand;
    Weights _linkBias;
    std::optional<Head> _utility;
    std::vector<Head> _attackers;
    Perceptron _discriminator;
    Matrix _hidden;
    Matrix _codes;
    Matrix _noiseStock;
    // Kept between epochs, to spare allocations.
    Matrix _messages;
    Matrix _joined;
    Matrix _mixed;
    Matrix _pulls;
    Matrix _joinedSlope;
    Matrix _codeSlope;
    Matrix _scratch;
    struct DrawnPair {
        Edge ends;
        float pull;
    };
    std::vector<DrawnPair> _pairs;
};

Matrix trainAutoencoder(const TrainingView& view, const Network& network, const Matrix& vectors,
                        const AutoencoderOptions& options, Random secret, const Progress& progress,
                        GraphEncoder* encoder = nullptr);

} // namespace gv
